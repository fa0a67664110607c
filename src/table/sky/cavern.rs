//! The cavern round an underground table: stalagmites that rise out of the dark, some with lamps or crystals.

use crate::table::kit::{Kit, Paint, ring};
use crate::table::setting::Setting;
use crate::table::space::hash;
use bevy::prelude::*;

const SPIRES: usize = 36;
const FLOOR: f32 = -42.0;

/// It takes no light, so each facet is painted with its own.
pub fn build(kit: &mut Kit, table: Vec3, setting: &Setting) {
    let (dark, rock) = (Paint::of(setting.look.depths.0.0), setting.rock());
    for (spire, out) in (0..).zip(ring(1.0, 0.0, SPIRES)) {
        let (away, girth) = (4.0 + 30.0 * hash(spire, 71).powi(2), 3.0 + 3.5 * hash(spire, 72));
        // The nearer, the lower, so that none stands between the camera and the table.
        let tip = table / 2.0 + out / out.abs().max_element() * (table / 2.0 + away);
        let tip = tip.with_y(away * 0.45 - 9.0 * hash(spire, 73));
        let glow = Paint::of([[70, 230, 220], [180, 120, 255], [255, 190, 110]][spire as usize % 3]);
        kit.at(tip, |kit| {
            let loops = [(girth * 1.7, FLOOR - tip.y), (girth * 0.62, -15.0), (girth * 0.3, -5.0), (0.12, 0.0)];
            let loops = loops.map(|(radius, height)| ring(radius, height, 5));
            let paints = [dark, rock.times(0.06), rock.times(0.17), rock.times(0.3).mix(glow, 0.04)];
            for (level, side) in (0..3).flat_map(|level| (0..5).map(move |side| (level, side))) {
                let corner = |up: usize, round: usize| {
                    (loops[level + up][(side + round) % 5], paints[level + up].times([1.3, 0.8, 0.4, 0.5, 1.0][side]))
                };
                kit.blend(&[corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)]);
            }
            for shard in ring(1.0, 1.2, 3).into_iter().filter(|_| hash(spire, 74) < 0.5) {
                let root = Vec3::Y * (-4.0 - 3.0 * shard.x.abs());
                kit.horn(root, root + shard * girth * 0.55, 0.55, 3, glow.times(0.6 + 0.3 * shard.z));
            }
        });
    }
}
