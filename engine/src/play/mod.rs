//! The games that a player has open, and the rules between them. Both puzzles share it.
//!
//! A [`Session`] is one tab's view of one puzzle. It takes an [`Intent`] and the time, and returns
//! [`Outcome`]s: what to show, and what to store.
//!
//! ```
//! use tilework_engine::{
//!     Direction, Random,
//!     play::{Intent, Now, Session, SlideGame, Snapshot},
//!     slide::{Deal, Move},
//! };
//!
//! let game = SlideGame::new(Deal::given("1 2 3/4 5 6/0 7 8".parse()?), String::new());
//! let (mut session, _) = Session::open(Snapshot::default(), None, game, Random::from_seed(1));
//! session.apply(Intent::Move(Move::single(Direction::Left)), Now::default());
//! session.apply(Intent::Restart, Now::default());
//! assert_eq!(session.unfinished().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod challenge;
mod changeover;
mod game;
mod intent;
mod limits;
mod marking;
mod marks;
mod paint;
mod session;
mod slide;
mod sync;

pub use attempt::{Attempt, Notes, Phase};
pub use challenge::{Challenge, ChallengeVerdict};
pub use game::{Game, Place};
pub use intent::{Arrival, Intent, LocalTime, Now, Outcome, Write};
pub use limits::MAX_UNFINISHED;
pub use marks::PuzzleMarks;
pub use paint::{PaintGame, PaintOrigin, PaintPuzzle};
pub use session::Session;
pub use slide::{NoBest, SlideGame, SlideSetup};
pub use sync::Snapshot;
