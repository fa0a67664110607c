use crate::assert_near;
use farside_campaign::space::{Pace::*, Place::*, *};

const AU: f64 = LIGHT_SECONDS_PER_AU;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn on_x(au: f64) -> Vector {
    Vector::new(au, 0.0, 0.0)
}

#[test]
fn dates_are_gregorian() {
    assert_eq!([Date::FIRST, Date::START, Date::LAST].map(String::from), ["0001-01-01", "3500-01-01", "9999-12-31"]);
    assert_eq!((date("3500-03-01") - Date::START, date("3600-03-01") - date("3600-01-01")), (59, 60));
    assert_eq!((Date::LAST.plus(i32::MAX), Date::START.plus(40).in_words()), (Date::LAST, "10 Feb 3500".into()));
    for bad in ["3500-02-29", "3500", "soon", "0000-01-01", ""] {
        assert!(bad.parse::<Date>().is_err(), "{bad}");
    }
}

/// JPL Horizons' heliocentric vectors in AU, on the J2000 ecliptic, for 2026-02-27 00:00.
#[test]
fn the_planets_are_where_jpl_has_them() {
    let published = [
        (Mercury, [-0.178334, 0.268436, 0.038294]),
        (Venus, [0.719045, 0.092381, -0.040219]),
        (Earth, [-0.918369, 0.370391, -0.000019]),
        (Mars, [1.043011, -0.912591, -0.044700]),
        (Jupiter, [-2.099954, 4.792555, 0.027075]),
        (Saturn, [9.475646, 0.574708, -0.387195]),
        (Uranus, [9.684371, 16.902093, -0.062799]),
        (Neptune, [29.866922, 0.698869, -0.702654]),
    ];
    for (planet, [x, y, z]) in published {
        // JPL gives the errors as roughly 100 seconds of arc for Mars and 2,000 for Uranus. These are 200 and 2,000.
        let (there, margin) = (Vector::new(x, y, z), if planet < Belt { 0.001 } else { 0.01 });
        let miss = planet.position(date("2026-02-27")).distance(there) / there.length();
        assert!(miss < margin, "{planet} is out by {miss} of its distance");
    }
}

/// Horizons' x and y in km, for 2006-01-20 19:00.
#[test]
fn so_is_pluto() {
    let found = Pluto.position(Moment::from(date("2006-01-20")).plus(19.0 / 24.0)) * 149_597_870.7;
    assert_near(found.x, -4.454427e8, 1e7);
    assert_near(found.y, -4.583248e9, 1e7);
}

#[test]
fn trojans_lead_and_trail_by_about_sixty_degrees() {
    for [planet, leading, trailing] in
        [[Jupiter, JupiterLeading, JupiterTrailing], [Neptune, NeptuneLeading, NeptuneTrailing]]
    {
        let longitude = |place: Place| place.position(Date::START).y.atan2(place.position(Date::START).x).to_degrees();
        assert_near((longitude(leading) - longitude(planet)).rem_euclid(360.0), 60.0, 7.0);
        assert_near((longitude(planet) - longitude(trailing)).rem_euclid(360.0), 60.0, 7.0);
    }
    assert_near(Anubis.position(Date::START).length(), 60.0, 1e-6);
    assert_near(Tyche.position(Date::START).length(), 1000.0, 1e-6);
}

#[test]
fn curbs_go_by_the_body() {
    let expected = [25, 25, 25, 25, 0, 100, 0, 0, 100, 100, 100, 0, 0, 10, 10, 10, 10, 10, 100];
    assert_eq!((Place::ALL.map(Place::curb), SUN_CURB), (expected.map(f64::from), 500.0));
    assert_eq!(Place::ALL.map(|place| place as usize), std::array::from_fn(|index| index));
}

#[test]
fn places_hold_their_moons_and_lend_their_conditions() {
    assert_eq!(
        Jupiter.worlds().map(World::id).collect::<Vec<_>>(),
        ["jupiter", "io", "europa", "ganymede", "callisto"]
    );
    assert_eq!(["Luna", "TITAN", "triton", "The Belt"].map(str::parse), [Earth, Saturn, Neptune, Belt].map(Ok));
    assert_eq!(
        [Belt, NeptuneLeading, Pluto, Anubis, Tyche].map(|it| World::from(it).conditions()),
        ["eris", "eris", "eris", "eris", "triton"]
    );
    for world in World::all() {
        assert_eq!([world.id().parse(), world.name().parse()], [Ok(world), Ok(world)]);
        assert!(farside_engine::files::load_world(world.conditions()).is_ok(), "{world}");
    }
}

#[test]
fn speed_is_base_in_a_curb_ten_times_outside_and_thirty_in_the_void() {
    let hours = |from, to, curbs, pace| Route::days_between([on_x(from), on_x(to)], curbs, pace) * 24.0;
    assert_near(hours(0.3, 0.9, [0.0; 2], Military), 0.6 * AU / 5.0, 1e-6);
    assert_near(hours(0.3, 0.9, [0.0; 2], Civilian), 0.6 * AU / 2.5, 1e-6);
    assert_near(hours(2.0, 5.0, [25.0, 100.0], Military), 125.0 / 5.0 + (3.0 * AU - 125.0) / 50.0, 1e-6);
    assert_near(hours(40.0, 80.0, [0.0, 10.0], Military), 10.0 * AU / 50.0 + (30.0 * AU - 10.0) / 150.0 + 2.0, 1e-6);
}

#[test]
fn a_ship_goes_round_the_suns_curb_when_that_is_quicker() {
    let hours = |from: f64, to: f64| Route::days_between([on_x(from / AU), on_x(to / AU)], [0.0; 2], Military) * 24.0;
    // From twice the curb's radius: two tangents, and the sixth of a circle between them.
    assert_near(hours(1000.0, -1000.0), (2.0 * 500.0 * 3f64.sqrt() + 500.0 * std::f64::consts::FRAC_PI_3) / 50.0, 1e-4);
    assert_near(hours(400.0, -400.0), 200.0 / 5.0 + 500.0 * std::f64::consts::PI / 50.0, 1e-4);
    assert_near(hours(100.0, -100.0), 200.0 / 5.0, 1e-4);
}

#[test]
fn earth_to_pluto_takes_what_the_rules_say() {
    for day in (0..365).step_by(5) {
        let departs = Date::START.plus(day);
        for (pace, now) in [(Military, 13.0..=15.0), (Civilian, 26.0..=29.0)] {
            let days = Route::plan(Earth, Pluto, departs, pace).days;
            assert!(now.contains(&days.round()), "{days} on {departs}");
            let mean = Route::days_between([Earth.position(departs), on_x(39.5)], [25.0, 10.0], pace);
            assert!((16.0..=40.0).contains(&mean), "{mean} on {departs}");
        }
    }
}

#[test]
fn tyche_takes_months_and_alpha_centauri_a_century() {
    let by_hand = (50.0 * AU / 50.0 + 950.0 * AU / 150.0 + 125.0 / 5.0) / 24.0;
    assert_near(Route::plan(Earth, Tyche, Date::START, Military).days, by_hand, 1.5);
    let light_years = Star::SOL.light_years_to(Star::ALPHA_CENTAURI);
    assert_near(sublight_days(light_years, Military) / DAYS_PER_YEAR, 100.0, 6.0);
    assert_near(sleeper_days(light_years) / DAYS_PER_YEAR, 43.4, 0.5);
}

#[test]
fn every_route_meets_its_target_and_adds_up() {
    let pairs = Place::ALL.into_iter().flat_map(|from| Place::ALL.map(|to| (from, to)));
    for (index, (from, to)) in pairs.enumerate() {
        for (departs, pace) in
            [(Date::START.plus(index as i32 * 7), Civilian), (Date::FIRST, Military), (Date::LAST, Military)]
        {
            let route = Route::plan(from, to, departs, pace);
            assert_eq!(route.days == 0.0, from == to, "{from} to {to}");
            assert_near(route.position(departs).distance(from.position(departs)), 0.0, 1e-9);
            assert_near(route.position(route.arrives()).distance(to.position(route.arrives())), 0.0, 1e-4);
            assert_near(route.stretches().iter().map(|it| it.days).sum(), route.days, 1e-3);
            let mut last = from.position(departs);
            for (_, line) in route.lines() {
                assert_near(line[0].distance(last), 0.0, 1e-5);
                last = line[line.len() - 1];
            }
        }
    }
}

#[test]
fn a_home_with_no_mass_shadow_is_reached_sooner() {
    let days = |bare: &[Place]| Route::plan_without_curbs(Mars, Saturn, Date::START, Military, bare).days;
    assert_near((days(&[]) - days(&[Saturn])) * 24.0, 100.0 / 5.0 - 100.0 / 50.0, 0.1);
}
