# extract_examples LANGUAGE FOLDER PAGE...: writes each fenced block to FOLDER/example-N.LANGUAGE.
extract_examples() {
    awk -v language="$1" -v folder="$2" '
        $0 == "```" { file = "" }
        file { print >file }
        $0 == "```" language { file = folder "/example-" ++count "." language }
        END { exit !count }' "${@:3}"
}
