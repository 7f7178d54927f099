//! The averages of games that go on coming, where one more costs the same however many there are.

use super::{AVERAGE_LENGTHS, Average, Figure, Measure, Summary, average::Rolling};

/// Games in the order of play, with their averages of each of the [`AVERAGE_LENGTHS`].
#[derive(Clone, Debug)]
pub struct Tally {
    measure: Measure,
    games: Vec<Summary>,
    series: Vec<Option<Figure>>,
    /// Where each game of the series is among all.
    places: Vec<usize>,
    averages: [Rolling; AVERAGE_LENGTHS.len()],
}

impl Tally {
    /// No games yet.
    pub fn new(measure: Measure) -> Self {
        Self {
            measure,
            games: Vec::new(),
            series: Vec::new(),
            places: Vec::new(),
            averages: AVERAGE_LENGTHS.map(|length| Rolling::new(length, measure)),
        }
    }

    /// Adds the latest game.
    pub fn push(&mut self, game: Summary) {
        if let Some(figure) = self.measure.series(&[game]).pop() {
            self.series.push(figure);
            self.places.push(self.games.len());
            (self.averages.iter_mut()).for_each(|it| it.move_on(&self.series));
        }
        self.games.push(game);
    }

    /// What the averages are of.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// All of them, those that no average takes too.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// The average of this length.
    pub fn average(&self, length: usize) -> Average {
        self.rolling(length)
            .map(|it| it.average)
            .unwrap_or_default()
    }

    /// The games of the current average; none until there are enough.
    pub fn current_games(&self, length: usize) -> Vec<Summary> {
        self.games_before(self.series.len(), length)
    }

    /// The games of the best average; none until there is one.
    pub fn best_games(&self, length: usize) -> Vec<Summary> {
        self.games_before(self.rolling(length).map_or(0, |it| it.best_end), length)
    }

    fn rolling(&self, length: usize) -> Option<&Rolling> {
        self.averages.iter().find(|it| it.length == length)
    }

    fn games_before(&self, end: usize, length: usize) -> Vec<Summary> {
        let places = end
            .checked_sub(length)
            .map_or(&[][..], |start| &self.places[start..end]);
        places.iter().map(|&place| self.games[place]).collect()
    }
}
