mod environment;
mod first_game;

use crate::support::city::*;
use crate::support::*;
