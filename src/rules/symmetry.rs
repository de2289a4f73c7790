//! A board's mirror images and turns.

use super::Game;
#[cfg(feature = "service")]
use super::Position;

impl Game {
    /// For each symmetry but the identity, every cell's image, by places in the picture's order.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Vec<usize>> {
        let count = if self.width() == self.height() { 8 } else { 4 };
        (1..count).map(move |symmetry| {
            (0..self.size()).map(|index| self.image(index, symmetry)).collect()
        })
    }

    fn image(self, index: usize, symmetry: usize) -> usize {
        let x = index % self.width();
        let y = index / self.width();
        let x = if symmetry & 1 == 0 { x } else { self.width() - 1 - x };
        let y = if symmetry & 2 == 0 { y } else { self.height() - 1 - y };
        if symmetry & 4 == 0 { y * self.width() + x } else { x * self.width() + y }
    }
}

#[cfg(feature = "service")]
impl Position {
    /// A text that two positions of a game share exactly if one is an image of the other.
    pub(crate) fn likeness(&self) -> String {
        let marks: Vec<char> = self.to_string().chars().filter(|&symbol| symbol != '/').collect();
        let images = self
            .game()
            .symmetries()
            .map(|images| images.iter().map(|&image| marks[image]).collect());
        images.fold(String::from_iter(&marks), String::min)
    }
}
