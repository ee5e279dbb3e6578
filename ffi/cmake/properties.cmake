# Describes camrig::camrig, in a build tree and in an installed package alike.

set_target_properties(camrig::camrig PROPERTIES
  IMPORTED_LOCATION "${camrig_file}"
  INTERFACE_INCLUDE_DIRECTORIES "${camrig_include_dir}"
  INTERFACE_COMPILE_DEFINITIONS "${camrig_definitions}"
  INTERFACE_LINK_LIBRARIES "${camrig_system_libraries}")
if(camrig_import_name)
  set_target_properties(camrig::camrig PROPERTIES IMPORTED_IMPLIB "${camrig_import_file}")
endif()

# camrig.hpp needs C++17. Asking for it where C++ is not enabled would be an error.
get_property(camrig_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if("CXX" IN_LIST camrig_languages)
  set_target_properties(camrig::camrig PROPERTIES
    INTERFACE_COMPILE_FEATURES "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>")
endif()
