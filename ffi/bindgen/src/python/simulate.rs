//! `simulate` for each rig and stage.

use super::call::Call;
use super::script::Script;
use crate::join;
use crate::model::{Api, Receiver, Type};

const RIG_DOCS: &str = "The cameras for a whole run, as a `Trace`. This rig is left as it was.

`run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
name is a keyword too, with its arguments by the second: `set_settings={2.5: {\"near\": 1}}`.";

const STAGE_DOCS: &str =
    "The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

`cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
arguments by the second: `add_trauma={2.5: 0.7}`.";

pub struct Simulation<'a> {
    owner: &'a str,
    scripts: Vec<Script<'a>>,
    /// The methods that may be called between frames.
    verbs: Vec<Call<'a>>,
    is_stage: bool,
}

impl<'a> Simulation<'a> {
    /// `None` unless this makes a camera from what a run or a trace holds.
    pub fn new(api: &'a Api, owner: &'a Type) -> Option<Self> {
        let scripts = Script::all(api, owner);
        let is_stage = scripts.first()?.is_stage();
        let verbs = Call::methods(api, owner).filter(|Call { function, .. }| {
            function.receiver == Receiver::Mut && !scripts.iter().any(|it| it.drives(function))
        });
        Some(Self { owner: &owner.name, verbs: verbs.collect(), scripts, is_stage })
    }

    fn docs(&self) -> &'static str {
        if self.is_stage { STAGE_DOCS } else { RIG_DOCS }
    }

    pub fn stub(&self) -> String {
        let given: &[&str] = if self.is_stage {
            &["cameras: Trace | Sequence[Trace | Camera | Camera2d]"]
        } else {
            &["run: Run | ArrayLike", "targets: ArrayLike | None = None"]
        };
        let keywords = [
            "*",
            "viewport: ArrayLike | None = None",
            "obstacles: _World | None = None",
            "**inputs: Any",
        ];
        let params: Vec<_> =
            ["self"].iter().chain(given).chain(&keywords).map(|it| it.to_string()).collect();
        super::stubs::signature("simulate", &params, "Trace", self.docs())
    }

    /// The pyo3 methods.
    pub fn rust(&self) -> String {
        let [module, signature, params, given] = if self.is_stage {
            ["_stages", "cameras", "cameras: &Any<'py>", "cameras"]
        } else {
            [
                "_simulate",
                "run, targets = None",
                "run: &Any<'py>, targets: Option<&Any<'py>>",
                "run, targets",
            ]
        };
        let verbs =
            self.verbs.iter().map(|call| format!("({:?}, {})", call.name, call.params.len()));
        let loops = self.scripts.iter().map(|it| format!("{} => {},", it.dimensions, it.rust()));
        include_str!("simulate.rs.in")
            .replace("$DOCS\n", &crate::prefixed("/// ", self.docs()))
            .replace("$OWNER", self.owner)
            .replace("$MODULE", module)
            .replace("$SIGNATURE", signature)
            .replace("$PARAMS", params)
            .replace("$GIVEN", given)
            .replace("$IS_STAGE", &self.is_stage.to_string())
            .replace("$SCRIPTS", &join(", ", self.scripts.iter().map(Script::description)))
            .replace("$VERBS", &join(", ", verbs))
            .replace("$LOOPS", &join("\n", loops))
    }
}
