//! A board's mirror images and turns.

use super::{Cell, Game, Position};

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

impl Position {
    /// Those of its game's that leave it as it is.
    pub(crate) fn symmetries(&self) -> Vec<Vec<usize>> {
        let marks = self.marks();
        let keeps = |images: &Vec<usize>| {
            images.iter().zip(marks).all(|(&image, &mark)| marks[image] == mark)
        };
        self.game().symmetries().filter(keeps).collect()
    }

    /// Of moves that are mirror images of each other here, keeps the first.
    pub(crate) fn drop_mirror_images<T>(&self, moves: &mut Vec<T>, cell_of: impl Fn(&T) -> Cell) {
        let symmetries = self.symmetries();
        let mut is_covered = vec![false; self.game().size()];
        moves.retain(|item| {
            let Some(index) = self.game().index(cell_of(item)).filter(|&index| !is_covered[index])
            else {
                return false;
            };
            is_covered[index] = true;
            symmetries.iter().for_each(|images| is_covered[images[index]] = true);
            true
        });
    }

    /// A text that two positions of a game share exactly if one is an image of the other.
    #[cfg(feature = "service")]
    pub(crate) fn likeness(&self) -> String {
        let marks: Vec<char> = self.to_string().chars().filter(|&symbol| symbol != '/').collect();
        let images = self
            .game()
            .symmetries()
            .map(|images| images.iter().map(|&image| marks[image]).collect());
        images.fold(String::from_iter(&marks), String::min)
    }
}
