//! What each world looks like from space.

use crate::palette::Rgb;
use farside_campaign::space::World;

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    /// So many belts, and how far storms stir them.
    Banded(f32, f32),
    Mottled,
    Cratered,
    Cracked,
    Seas,
}

/// An oval: its middle in degrees east and north, its half width and half height, and its colour.
pub type Patch = ([f32; 4], Rgb);
/// Its inner and outer edges in radii, its colour and its opacity.
pub type Ring = (f32, f32, Rgb, f32);

#[derive(Clone, Copy)]
pub struct Face {
    /// In points, on a map that is not zoomed.
    pub radius: f32,
    pub pattern: Pattern,
    /// From dark to light.
    pub colors: [Rgb; 3],
    pub patches: &'static [Patch],
    /// The latitude at which the ice begins.
    pub caps: f32,
    pub air: Option<Rgb>,
    pub rings: &'static [Ring],
    /// In degrees.
    pub tilt: f32,
    /// Its height over its width.
    pub roundness: f32,
}

const fn plain(radius: f32, pattern: Pattern, colors: [Rgb; 3]) -> Face {
    Face { radius, pattern, colors, patches: &[], caps: 100.0, air: None, rings: &[], tilt: 4.0, roundness: 1.0 }
}

const SATURNS_RINGS: [Ring; 5] = [
    (1.24, 1.52, [150, 132, 108], 0.4),
    (1.52, 1.72, [226, 204, 164], 0.92),
    (1.72, 1.95, [242, 224, 186], 0.96),
    (2.03, 2.2, [208, 192, 162], 0.8),
    (2.22, 2.28, [188, 174, 150], 0.6),
];

impl Face {
    pub fn of(world: World) -> Self {
        use Pattern::*;
        match world.id() {
            "mercury" => plain(6.5, Cratered, [[92, 84, 80], [156, 144, 132], [206, 196, 182]]),
            "venus" => Self {
                air: Some([255, 226, 160]),
                ..plain(9.0, Banded(4.0, 0.55), [[208, 164, 96], [238, 208, 146], [254, 242, 206]])
            },
            "earth" => Self {
                caps: 73.0,
                air: Some([110, 170, 255]),
                tilt: 16.0,
                ..plain(10.0, Seas, [[20, 66, 156], [62, 128, 62], [212, 184, 122]])
            },
            "mars" => Self {
                patches: &[
                    ([10.0, 8.0, 13.0, 17.0], [96, 62, 48]),
                    ([-12.0, -14.0, 52.0, 10.0], [108, 66, 48]),
                    ([-70.0, 44.0, 22.0, 12.0], [116, 70, 52]),
                    ([140.0, -22.0, 55.0, 10.0], [104, 64, 48]),
                    ([14.0, -42.0, 17.0, 11.0], [232, 178, 128]),
                ],
                caps: 69.0,
                air: Some([232, 150, 110]),
                tilt: 18.0,
                ..plain(8.0, Mottled, [[150, 72, 42], [204, 108, 58], [232, 156, 98]])
            },
            "jupiter" => Self {
                patches: &[([18.0, -17.0, 21.0, 12.0], [244, 228, 200]), ([18.0, -17.0, 16.0, 8.5], [204, 88, 52])],
                air: Some([230, 200, 160]),
                roundness: 0.94,
                ..plain(19.0, Banded(12.5, 0.1), [[152, 92, 58], [214, 170, 124], [248, 236, 212]])
            },
            "saturn" => Self {
                air: Some([236, 214, 160]),
                rings: &SATURNS_RINGS,
                tilt: 20.0,
                roundness: 0.91,
                ..plain(15.0, Banded(14.0, 0.025), [[196, 162, 104], [226, 198, 140], [244, 226, 178]])
            },
            "uranus" => Self {
                air: Some([160, 235, 240]),
                rings: &[(1.55, 1.6, [170, 200, 210], 0.45), (1.8, 1.89, [196, 222, 230], 0.7)],
                tilt: 98.0,
                ..plain(12.5, Banded(5.0, 0.03), [[136, 204, 216], [160, 222, 228], [196, 240, 240]])
            },
            "neptune" => Self {
                patches: &[([-12.0, -12.0, 19.0, 10.0], [26, 48, 146]), ([0.0, -27.0, 24.0, 3.0], [206, 224, 255])],
                air: Some([90, 140, 255]),
                tilt: 24.0,
                ..plain(12.5, Banded(7.0, 0.08), [[42, 76, 192], [58, 108, 226], [104, 154, 246]])
            },
            "pluto" => Self {
                patches: &[
                    ([-66.0, -14.0, 52.0, 17.0], [84, 44, 34]),
                    ([80.0, -16.0, 34.0, 12.0], [98, 54, 40]),
                    ([-10.0, 16.0, 21.0, 20.0], [252, 242, 222]),
                    ([22.0, 14.0, 20.0, 18.0], [246, 234, 214]),
                    ([5.0, -8.0, 19.0, 22.0], [250, 240, 220]),
                ],
                ..plain(6.5, Mottled, [[158, 116, 86], [202, 168, 130], [226, 204, 172]])
            },
            "haumea" => Self {
                patches: &[([30.0, 6.0, 22.0, 24.0], [172, 124, 112])],
                rings: &[(1.7, 1.8, [190, 196, 206], 0.6)],
                tilt: 28.0,
                roundness: 0.56,
                ..plain(7.0, Mottled, [[172, 178, 190], [214, 218, 226], [244, 246, 250]])
            },
            "makemake" => plain(6.0, Mottled, [[160, 92, 66], [206, 142, 106], [236, 196, 164]]),
            "anubis" => plain(7.0, Cracked, [[232, 176, 72], [70, 62, 84], [112, 100, 126]]),
            "eris" => plain(6.5, Cratered, [[176, 182, 206], [222, 226, 238], [252, 252, 255]]),
            "tyche" => Self {
                air: Some([150, 110, 255]),
                tilt: -14.0,
                ..plain(14.0, Banded(9.0, 0.14), [[52, 36, 112], [98, 70, 172], [164, 132, 220]])
            },
            "luna" => Self {
                patches: &[
                    ([-42.0, 16.0, 24.0, 32.0], [104, 106, 114]),
                    ([-12.0, 34.0, 20.0, 14.0], [98, 100, 110]),
                    ([24.0, 16.0, 16.0, 20.0], [100, 102, 112]),
                    ([58.0, 17.0, 9.0, 9.0], [92, 94, 104]),
                ],
                ..plain(3.0, Cratered, [[140, 140, 142], [186, 185, 182], [226, 225, 220]])
            },
            "io" => Self {
                patches: &[
                    ([16.0, -16.0, 21.0, 19.0], [214, 96, 44]),
                    ([16.0, -16.0, 13.0, 12.0], [226, 200, 110]),
                    ([16.0, -16.0, 4.0, 4.0], [50, 34, 26]),
                    ([-34.0, 18.0, 6.0, 5.0], [56, 42, 30]),
                    ([40.0, 34.0, 5.0, 4.0], [84, 44, 26]),
                ],
                ..plain(3.0, Mottled, [[196, 126, 52], [232, 204, 92], [250, 244, 190]])
            },
            "europa" => plain(2.8, Cracked, [[156, 92, 58], [214, 196, 170], [244, 240, 232]]),
            "ganymede" => Self {
                patches: &[([-16.0, 26.0, 34.0, 24.0], [96, 84, 74])],
                ..plain(3.6, Cratered, [[106, 94, 84], [164, 152, 138], [214, 210, 204]])
            },
            "callisto" => plain(3.3, Cratered, [[66, 58, 52], [108, 96, 84], [196, 188, 174]]),
            "titan" => Self {
                air: Some([255, 186, 90]),
                ..plain(3.6, Banded(2.5, 0.1), [[198, 134, 48], [222, 162, 66], [236, 190, 100]])
            },
            "triton" => Self {
                patches: &[([0.0, -64.0, 200.0, 50.0], [240, 208, 198])],
                ..plain(2.8, Mottled, [[134, 156, 156], [178, 192, 188], [214, 218, 210]])
            },
            _ => Self {
                tilt: 30.0,
                roundness: 0.84,
                ..plain(5.0, Cratered, [[96, 84, 74], [152, 136, 118], [204, 190, 170]])
            },
        }
    }

    /// How far it reaches from its middle, in radii.
    pub fn extent(&self) -> f32 {
        self.rings.last().map_or(1.0, |(_, outer, ..)| *outer)
    }
}
