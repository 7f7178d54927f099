use tilework_engine::Direction;

use super::*;

/// The assistant beside a board that `RDL2U2` solves.
struct Table(State, Board);

impl Table {
    fn asked(kind: AssistKind) -> Self {
        let mut table = Self(State::Closed(None), "4 1 2/5 0 3/7 8 6".parse().unwrap());
        assert_eq!(
            table.send(Event::Ask(kind)),
            Some(Request::Solve { patient: true })
        );
        table
    }

    fn send(&mut self, event: Event) -> Option<Request> {
        let (state, request) = self.0.clone().next(event, &self.1);
        self.0 = state;
        match request {
            Some(Request::Play(slide)) => self.play(slide.direction()),
            request => request,
        }
    }

    fn play(&mut self, direction: Direction) -> Option<Request> {
        assert!(self.1.slide(Move::single(direction)));
        self.send(Event::Moved)
    }

    fn left(&self) -> Option<usize> {
        self.0.shown().map(|(_, plan)| plan.left())
    }
}

fn found(update: fn(SlideSolution) -> SearchUpdate) -> Event {
    Event::Found(update(SlideSolution {
        moves: "RDL2U2".parse().unwrap(),
        shortest: true,
        nodes: 0,
        tables: None,
    }))
}

#[test]
fn nothing_is_shown_of_a_search_that_is_cancelled_early() {
    let mut table = Table::asked(AssistKind::Hint);
    table.send(found(SearchUpdate::Early));
    assert_eq!(table.left(), None);
    table.send(Event::Cancel);
    assert_eq!(table.0, State::Closed(None));
}

#[test]
fn a_hint_goes_with_the_move_and_the_next_needs_no_search() {
    let mut table = Table::asked(AssistKind::Hint);
    table.send(found(SearchUpdate::Final));
    table.play(Direction::Right);
    assert_eq!(table.left(), None);
    assert_eq!(table.send(Event::Ask(AssistKind::Hint)), None);
    assert_eq!(table.left(), Some(5));
}

#[test]
fn a_solution_plays_once_its_search_ends_and_gives_way_to_the_player() {
    let mut table = Table::asked(AssistKind::Solution);
    table.send(found(SearchUpdate::SoFar));
    table.send(Event::Beat);
    assert_eq!(table.left(), Some(6));
    table.send(found(SearchUpdate::Final));
    table.send(Event::Beat);
    assert!(table.0.is_playing() && table.left() == Some(5));
    table.play(Direction::Down);
    assert!(!table.0.is_playing() && table.left() == Some(4));
    table.send(Event::StepBack);
    assert_eq!(table.left(), Some(5));
    table.play(Direction::Up);
    assert_eq!(table.0.kind(), None);
}
