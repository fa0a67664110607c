//! The planets and Pluto are from tables 2a and 2b of E. M. Standish, "Keplerian Elements for Approximate Positions of
//! the Major Planets" (JPL), which were fitted to 3000 BC to 3000 AD. Ceres and the other dwarf planets are osculating
//! elements, as listed by the Celestia project.

use super::{Place, orbit::Orbit};

const MERCURY: Orbit = Orbit {
    at_j2000: [0.38709843, 0.20563661, 7.00559432, 252.25166724, 77.45771895, 48.33961819],
    per_century: [0.0, 0.00002123, -0.00590158, 149472.67486623, 0.15940013, -0.12214182],
    corrections: [0.0; 4],
};
const VENUS: Orbit = Orbit {
    at_j2000: [0.72332102, 0.00676399, 3.39777545, 181.97970850, 131.76755713, 76.67261496],
    per_century: [-0.00000026, -0.00005107, 0.00043494, 58517.81560260, 0.05679648, -0.27274174],
    corrections: [0.0; 4],
};
const EARTH: Orbit = Orbit {
    at_j2000: [1.00000018, 0.01673163, -0.00054346, 100.46691572, 102.93005885, -5.11260389],
    per_century: [-0.00000003, -0.00003661, -0.01337178, 35999.37306329, 0.31795260, -0.24123856],
    corrections: [0.0; 4],
};
const MARS: Orbit = Orbit {
    at_j2000: [1.52371243, 0.09336511, 1.85181869, -4.56813164, -23.91744784, 49.71320984],
    per_century: [0.00000097, 0.00009149, -0.00724757, 19140.29934243, 0.45223625, -0.26852431],
    corrections: [0.0; 4],
};
const JUPITER: Orbit = Orbit {
    at_j2000: [5.20248019, 0.04853590, 1.29861416, 34.33479152, 14.27495244, 100.29282654],
    per_century: [-0.00002864, 0.00018026, -0.00322699, 3034.90371757, 0.18199196, 0.13024619],
    corrections: [-0.00012452, 0.06064060, -0.35635438, 38.35125],
};
const SATURN: Orbit = Orbit {
    at_j2000: [9.54149883, 0.05550825, 2.49424102, 50.07571329, 92.86136063, 113.63998702],
    per_century: [-0.00003065, -0.00032044, 0.00451969, 1222.11494724, 0.54179478, -0.25015002],
    corrections: [0.00025899, -0.13434469, 0.87320147, 38.35125],
};
const URANUS: Orbit = Orbit {
    at_j2000: [19.18797948, 0.04685740, 0.77298127, 314.20276625, 172.43404441, 73.96250215],
    per_century: [-0.00020455, -0.00001550, -0.00180155, 428.49512595, 0.09266985, 0.05739699],
    corrections: [0.00058331, -0.97731848, 0.17689245, 7.67025],
};
const NEPTUNE: Orbit = Orbit {
    at_j2000: [30.06952752, 0.00895439, 1.77005520, 304.22289287, 46.68158724, 131.78635853],
    per_century: [0.00006447, 0.00000818, 0.00022400, 218.46515314, 0.01009938, -0.00606302],
    corrections: [-0.00041348, 0.68346318, -0.10162547, 7.67025],
};
const PLUTO: Orbit = Orbit {
    at_j2000: [39.48686035, 0.24885238, 17.14104260, 238.96535011, 224.09702598, 110.30167986],
    per_century: [0.00449751, 0.00006016, 0.00000501, 145.18042903, -0.00968827, -0.00809981],
    corrections: [-0.01262724, 0.0, 0.0, 0.0],
};

/// Its mean anomaly is run back to J2000 from 39.8638 on 2018-11-01.
const CERES: Orbit = Orbit::fixed([2.767489, 0.075646, 10.59365, 80.30766, 73.24258, 7.31714], 4.604017);
const HAUMEA: Orbit = Orbit::fixed([42.9095, 0.199918, 28.20612, 121.93321, 240.58859, 189.59841], 281.0855);
const MAKEMAKE: Orbit = Orbit::fixed([45.37125, 0.164534, 29.00017, 79.27518, 296.27762, 139.72349], 305.6182);
const ERIS: Orbit = Orbit::fixed([68.14098, 0.432493, 43.74046, 36.12853, 150.84382, 194.2922], 562.4977);

// These two are fiction. The rules give only their distances, from which their years follow.
const ANUBIS: Orbit = Orbit::fixed([60.0, 0.0, 9.0, 200.0, 0.0, 215.0], 464.76);
const TYCHE: Orbit = Orbit::fixed([1000.0, 0.0, 12.0, 320.0, 0.0, 190.0], 31_622.8);

const TROJAN_ANGLE: f64 = 60.0;

impl Place {
    pub(super) fn elements(self) -> Orbit {
        match self {
            Self::Mercury => MERCURY,
            Self::Venus => VENUS,
            Self::Earth => EARTH,
            Self::Mars => MARS,
            Self::Belt => CERES,
            Self::Jupiter => JUPITER,
            Self::JupiterLeading => JUPITER.ahead(TROJAN_ANGLE),
            Self::JupiterTrailing => JUPITER.ahead(-TROJAN_ANGLE),
            Self::Saturn => SATURN,
            Self::Uranus => URANUS,
            Self::Neptune => NEPTUNE,
            Self::NeptuneLeading => NEPTUNE.ahead(TROJAN_ANGLE),
            Self::NeptuneTrailing => NEPTUNE.ahead(-TROJAN_ANGLE),
            Self::Pluto => PLUTO,
            Self::Haumea => HAUMEA,
            Self::Makemake => MAKEMAKE,
            Self::Anubis => ANUBIS,
            Self::Eris => ERIS,
            Self::Tyche => TYCHE,
        }
    }
}
