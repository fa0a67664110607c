//! Builds a support asset: its squadron or its separate units, and their passengers.

use super::recruit::{Body, Recruit};
use super::{Appraisal, ModelDesign, Support};
use crate::game::{Berth, UnitId};
use crate::geometry::Inches;
use crate::id::Id;
use crate::steel_rift::MOST_MODELS;
use crate::steel_rift::catalog::{
    AssetEntry, AuxiliaryWeaponEntry, Catalog, Count, Formation, ModelEntry, PodEntry, look_up,
};
use crate::steel_rift::profile::{Frame, Grant, Melee, Models, Profile, Weapon};
use std::borrow::Cow;

/// One model, with everything about it looked up.
#[derive(Clone)]
struct Member<'a> {
    entry: &'a ModelEntry,
    weapons: Vec<&'a AuxiliaryWeaponEntry>,
    tons: f64,
    passengers: Option<(&'a AssetEntry, Vec<Member<'a>>)>,
}

impl Catalog {
    /// A model with the first of each choice, and its seats filled with each kind of passenger in turn.
    pub fn stock_model(&self, entry: &ModelEntry) -> ModelDesign {
        let carries = entry.seats.as_ref().and_then(|(seats, kind)| {
            let kinds = look_up(&self.assets, kind)?.models.iter().cycle();
            Some(kinds.take((*seats).into()).map(|model| model.id.clone()).collect())
        });
        ModelDesign {
            kind: entry.id.clone(),
            weapons: entry.choices.iter().filter_map(|choice| choice.first().cloned()).collect(),
            carries: carries.unwrap_or_default(),
        }
    }

    /// A legal asset of a kind, to start from.
    pub fn stock_asset(&self, asset: &AssetEntry, name: &str) -> Support {
        let kinds = if asset.alike { &asset.models[..1] } else { &asset.models[..] };
        let mut chosen: Vec<&ModelEntry> = Vec::new();
        for entry in kinds.iter().cycle().take(kinds.len() * MOST_MODELS) {
            let like = chosen.iter().filter(|other| other.id == entry.id).count();
            let tons: u32 = chosen.iter().chain([&entry]).map(|model| u32::from(model.tons)).sum();
            let room = match asset.count {
                Count::Exactly(count) => chosen.len() < count.into(),
                Count::ByTons | Count::Carried => chosen.len() < MOST_MODELS && tons <= asset.tons.into(),
            };
            if room && entry.most.is_none_or(|most| like < most.into()) {
                chosen.push(entry);
            }
        }
        Support {
            name: name.into(),
            kind: asset.id.clone(),
            models: chosen.into_iter().map(|entry| self.stock_model(entry)).collect(),
            pod: asset.pods.first().map(|pod| pod.id.clone()),
            ..Support::default()
        }
    }

    /// Those that it lists, or else the stock ones.
    pub fn models_of<'a>(&self, asset: &AssetEntry, support: &'a Support) -> Cow<'a, [ModelDesign]> {
        if support.models.is_empty() { self.stock_asset(asset, "").models.into() } else { support.models[..].into() }
    }

    /// An auxiliary weapon as one model carries it.
    pub fn fit(&self, entry: &AuxiliaryWeaponEntry, model: usize) -> Weapon {
        let melee =
            |(class, dice)| Melee { size: class as i8, smash: self.classes[class].smash, dice, reach: Inches(0.0) };
        Weapon {
            id: entry.id.clone(),
            name: entry.name.clone(),
            family: entry.family,
            damage: entry.damage,
            melee: entry.smasher.map(melee),
            ap: entry.ap,
            traits: entry.traits.clone(),
            carriers: Models::only(model),
        }
    }

    pub(super) fn appraise_support(&self, support: &Support, appraisal: &mut Appraisal) {
        let Some(asset) = appraisal.look_up("support asset", &support.kind, &self.assets) else { return };
        appraisal.cost = asset.tons.into();
        let models = self.models_of(asset, support);
        let most = if asset.formation == Formation::OffTable { 1 } else { MOST_MODELS };
        if asset.count == Count::Carried {
            return appraisal.broken(
                Some(&support.kind),
                format!("{} come only as passengers: list them in `carries`", asset.name),
            );
        } else if !(1..=most).contains(&models.len()) {
            return appraisal.broken(None, format!("it lists {} models; it can have from 1 to {most}", models.len()));
        }
        let pod = support.pod.as_ref().and_then(|id| appraisal.look_up("pod", id, &asset.pods));
        let members =
            models.iter().enumerate().filter_map(|(index, model)| self.member(asset, model, index, pod, appraisal));
        let mut members: Vec<Member> = members.collect();
        if members.len() < models.len() {
            return;
        }
        check_make_up(asset, &members, appraisal);

        let name = support.name.trim();
        let mut seats = Vec::new();
        if asset.formation == Formation::Apart {
            for (index, member) in members.iter().enumerate() {
                let name = if members.len() > 1 { format!("{name}-{}", index + 1) } else { name.into() };
                appraisal.recruits.push(self.recruit(name, asset, pod, std::slice::from_ref(member)));
                seats.push((index, 0));
            }
        } else {
            slowest_first(&mut members);
            appraisal.recruits.push(self.recruit(name.into(), asset, pod, &members));
            seats.extend((0..members.len()).map(|model| (0, model)));
        }
        for ((member, (carrier, seat)), letter) in members.iter().zip(seats).zip('A'..) {
            let Some((kind, squads)) = &member.passengers else { continue };
            let mut squad = self.recruit(format!("{name}-{letter}"), kind, None, squads);
            squad.miniature.opening.berth = Berth::Aboard(UnitId(carrier));
            squad.miniature.opening.models.iter_mut().for_each(|model| model.seat = seat);
            appraisal.recruits.push(squad);
        }
    }

    fn member<'a>(
        &'a self,
        asset: &'a AssetEntry,
        design: &ModelDesign,
        index: usize,
        pod: Option<&PodEntry>,
        appraisal: &mut Appraisal,
    ) -> Option<Member<'a>> {
        let entry = appraisal.look_up(&format!("model of {} called", asset.name), &design.kind, &asset.models)?;
        let label = format!("model {}, {},", index + 1, entry.name);
        if design.weapons.len().max(design.carries.len()) > MOST_MODELS {
            appraisal.broken(None, format!("{label} lists more than any model can carry"));
            return None;
        }
        let one_of_each = design.weapons.len() == entry.choices.len()
            && entry.choices.iter().all(|choice| design.weapons.iter().any(|id| choice.contains(id)));
        appraisal.illegal_unless(one_of_each, None, || {
            let either = |choice: &Vec<Id>| choice.iter().map(Id::as_str).collect::<Vec<_>>().join(" or ");
            match entry.choices.iter().map(either).collect::<Vec<_>>().join(", and ") {
                choices if choices.is_empty() => format!("{label} has no choice of weapons"),
                choices => format!("{label} must choose {choices}"),
            }
        });
        let ids = entry.weapons.iter().chain(&design.weapons).chain(pod.iter().flat_map(|pod| &pod.weapons));
        let weapons = ids.filter_map(|id| appraisal.look_up("weapon", id, &self.auxiliary_weapons)).collect();

        let seating = entry.seats.as_ref().and_then(|(seats, kind)| Some((*seats, look_up(&self.assets, kind)?)));
        let mut passengers = None;
        match seating {
            _ if design.carries.is_empty() => {}
            None => appraisal.broken(design.carries.first(), format!("{label} has no seats")),
            Some((seats, kind)) => {
                let count = design.carries.len();
                appraisal.illegal_unless(count <= seats.into(), None, || {
                    format!("{label} carries {count}, and has seats for {seats}")
                });
                let squads = design.carries.iter().filter_map(|id| {
                    let stock = self.stock_model(appraisal.look_up(
                        &format!("squad of {} called", kind.name),
                        id,
                        &kind.models,
                    )?);
                    self.member(kind, &ModelDesign { carries: Vec::new(), ..stock }, index, None, appraisal)
                });
                let mut squads: Vec<Member> = squads.collect();
                slowest_first(&mut squads);
                passengers = (!squads.is_empty()).then_some((kind, squads));
            }
        }
        let tons = match asset.count {
            Count::Exactly(count) if asset.formation != Formation::OffTable => f64::from(asset.tons) / f64::from(count),
            _ => entry.tons.into(),
        };
        Some(Member { entry, weapons, tons, passengers })
    }

    fn recruit(&self, name: String, asset: &AssetEntry, pod: Option<&PodEntry>, members: &[Member]) -> Recruit {
        let (mut weapons, mut abilities) = (Vec::<Weapon>::new(), Vec::<Grant>::new());
        for (model, member) in members.iter().enumerate() {
            for entry in &member.weapons {
                // A model's second of a weapon is a weapon of its own: each model counts once in a pool.
                match weapons.iter_mut().find(|like| like.id == entry.id && !like.carriers.contains(model)) {
                    Some(like) => like.carriers.add(model),
                    None => weapons.push(self.fit(entry, model)),
                }
            }
            let own = asset.abilities.iter().chain(&member.entry.abilities).map(|ability| (ability.name(), *ability));
            let podded = pod.iter().flat_map(|pod| pod.abilities.iter().map(|ability| (pod.name.clone(), *ability)));
            for (name, ability) in own.chain(podded) {
                match abilities.iter_mut().find(|like| like.ability == ability) {
                    Some(like) => like.carriers.add(model),
                    None => abilities.push(Grant { name, ability, carriers: Models::only(model) }),
                }
            }
        }
        let (frame, kind) = match asset.formation {
            Formation::Squadron(spacing) => (Frame::Squadron { spacing }, &asset.name),
            Formation::Apart => (Frame::Apart { first: UnitId(0) }, &members[0].entry.name),
            Formation::OffTable => (Frame::OffTable, &asset.name),
        };
        let profile = Profile {
            frame,
            size: asset.class as i8,
            speeds: members.iter().map(|member| member.entry.speed).collect(),
            defence: asset.defence,
            weapons,
            abilities,
        };
        let bodies = members.iter().map(|Member { entry, tons, .. }| Body {
            kind: entry.name.clone(),
            chassis: entry.chassis,
            tons: *tons,
            full: entry.health,
        });
        let mut recruit = Recruit::new(name, kind.clone(), (asset.base, asset.height), profile, bodies.collect());
        recruit.miniature.tags.extend(asset.all_tags());
        recruit
    }
}

/// The first model leads, and the rest can always keep up with the slowest.
fn slowest_first(members: &mut [Member]) {
    members.sort_by(|a, b| a.entry.speed.0.total_cmp(&b.entry.speed.0));
}

fn check_make_up(asset: &AssetEntry, members: &[Member], appraisal: &mut Appraisal) {
    let (holder, count) = (format!("the {}", asset.name), members.len());
    match asset.count {
        Count::Exactly(wanted) => {
            appraisal.illegal_unless(count == usize::from(wanted), None, || {
                format!("it lists {count} models; {holder} has {wanted}")
            });
        }
        Count::ByTons | Count::Carried => {
            let tons = members.iter().map(|member| i64::from(member.entry.tons)).sum();
            appraisal.load("tons of models", tons, asset.tons.into(), &holder);
        }
    }
    for entry in &asset.models {
        let like = members.iter().filter(|member| member.entry.id == entry.id).count();
        let most = entry.most.map_or(MOST_MODELS, usize::from);
        appraisal.illegal_unless(like <= most, Some(&entry.id), || {
            format!("it has {like} of `{}`; {holder} may have {most}", entry.id)
        });
    }
    let alike = members.iter().all(|member| member.entry.id == members[0].entry.id);
    appraisal.illegal_unless(alike || !asset.alike, None, || format!("the models of {holder} must all be of one kind"));
}
