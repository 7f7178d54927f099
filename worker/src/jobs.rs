//! The work that the app can ask for.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilework_engine::{Direction, paint, slide};

/// From 0 to 100.
pub type Percent = u8;

/// A question for the worker, with the types of its replies.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// The tag that opens its message.
    const NAME: &str;
    /// Sent about ten times a second while the job runs.
    type Progress: Serialize + DeserializeOwned;
    /// Sent once, at the end.
    type Answer: Serialize + DeserializeOwned;
}

/// Finds ever shorter solutions, until one is proven shortest or the nodes are spent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlideSolve {
    /// The position.
    pub board: slide::Board,
    /// A solution that only a shorter one may replace.
    pub known: Option<slide::Moves>,
    /// Whether to go on past the standard budget of about a second, until proven or cancelled.
    pub patient: bool,
    /// Whether to make do with the small tables, or with large ones that are built already.
    #[serde(default)]
    pub frugal: bool,
}

/// The best solution so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlideSolution {
    /// They solve the position.
    pub moves: slide::Moves,
    /// Whether it is proven that no solution is shorter.
    pub shortest: bool,
    /// The positions looked at.
    pub nodes: u64,
    /// How far the tables are, while the search waits for the small ones or builds the large.
    pub tables: Option<Percent>,
}

impl Job for SlideSolve {
    const NAME: &str = "slide-solve";
    type Progress = SlideSolution;
    type Answer = SlideSolution;
}

/// Builds and stores all the tables for a size, whenever no other job is waiting.
///
/// Other jobs build only the small tables that they can't do without.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlidePrepare(pub slide::Size);

impl Job for SlidePrepare {
    const NAME: &str = "slide-prepare";
    type Progress = Percent;
    type Answer = ();
}

/// Solves a position as a person would, in named stages.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlideTeach(pub slide::Board);

/// A [`slide::Stage`] on its way to the app.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonStage {
    /// What to do, in a few words.
    pub name: String,
    /// The tiles that it brings home.
    pub tiles: Vec<slide::Tile>,
    /// The moves that do it.
    pub moves: slide::Moves,
}

impl Job for SlideTeach {
    const NAME: &str = "slide-teach";
    type Progress = ();
    type Answer = Vec<LessonStage>;
}

/// Finds the fewest moves for each of some stages. The answers end at a goal that does not suit its board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlideFewest(pub Vec<StageQuestion>);

/// One stage of a solve.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StageQuestion {
    /// The position.
    pub start: slide::Board,
    /// What to finish.
    pub goal: slide::method::Goal,
    /// A way that only a shorter one may replace.
    pub known: Option<slide::Moves>,
}

impl Job for SlideFewest {
    const NAME: &str = "slide-fewest";
    /// The answers so far.
    type Progress = Vec<slide::method::Fewest>;
    type Answer = Vec<slide::method::Fewest>;
}

/// Judges every single-tile step of a game. It is refused for a board of more than 16 cells.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlideReview {
    /// The position before the first step.
    pub start: slide::Board,
    /// The steps that were played.
    pub steps: slide::Moves,
}

/// What a review says of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The length of the shortest solution before the step.
    pub distance: usize,
    /// If the step led away from the goal: a step that leads toward it.
    pub better: Option<Direction>,
}

impl Job for SlideReview {
    const NAME: &str = "slide-review";
    type Progress = Percent;
    type Answer = Vec<Judgement>;
}

/// Finds how to win from a position or, if it is hopeless, how many moves to undo.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PaintSolve {
    /// The level at its start.
    pub level: paint::Draft,
    /// The moves that lead from there to the position.
    pub line: Vec<paint::Move>,
}

impl Job for PaintSolve {
    const NAME: &str = "paint-solve";
    type Progress = paint::Progress;
    type Answer = paint::Advice;
}

/// Makes the level that a recipe names. It reports no progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PaintGenerate(pub paint::Recipe);

impl Job for PaintGenerate {
    const NAME: &str = "paint-generate";
    type Progress = ();
    type Answer = paint::Level;
}
