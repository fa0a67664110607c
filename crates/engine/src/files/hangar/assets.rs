//! A list's support assets.

use super::ids::{ASSETS, CHOICES, MODELS, OLD_ULTRA_LIGHTS, PODS, SQUADS, call_sign};
use super::json::{Node, Object};
use super::reader::Reader;
use crate::id::{Id, unused_name};
use crate::steel_rift::catalog::{AssetEntry, look_up};
use crate::steel_rift::{Catalog, Design, ModelDesign, Support};

impl<'a> Reader<'a> {
    pub(super) fn add_assets(&mut self, list: &mut Object<'a>, units: &mut Vec<(Design, Node<'a>)>) {
        let mut off_table = self.section(list, "weapon-support-asset");
        let mut on_table = self.section(list, "support-asset-units");
        let strikes = self.items(&mut off_table, "support_asset_weapon_ids");
        let squadrons = self.objects(&mut on_table, "support_asset_units");
        if let Some(asset) = off_table.take("outrageous_budget_perk_support_asset_id") {
            self.leave_out(format!("the perk that makes {} cost nothing", asset.excerpt()));
        }
        self.finish(off_table);
        self.finish(on_table);

        for mut squadron in squadrons {
            self.subject = "a support asset".into();
            let (id, at) = (self.required(&mut squadron, "support_asset_unit_id"), squadron.node);
            if let Some((asset, support)) = id.and_then(|id| self.asset(id, units)) {
                units.push((Design::Support(self.squadron(squadron, asset, support)), at));
            }
        }
        for id in strikes {
            self.subject = "an off-table asset".into();
            units.extend(self.asset(id, units).map(|(_, support)| (Design::Support(support), id)));
        }
    }

    fn asset(&mut self, id: Node, others: &[(Design, Node)]) -> Option<(&'a AssetEntry, Support)> {
        let asset = self.entry(id, &ASSETS, &self.catalog.assets)?;
        let taken: Vec<Id> = others.iter().map(|(design, _)| Id::new(design.name())).collect();
        let wanted = call_sign(&asset.id).or(asset.name.split(' ').next()).unwrap_or_default();
        self.subject = unused_name(wanted, &taken);
        Some((asset, Support { name: self.subject.clone(), kind: asset.id.clone(), ..Support::default() }))
    }

    fn squadron(&mut self, mut squadron: Object<'a>, asset: &'a AssetEntry, mut support: Support) -> Support {
        let pod = squadron.take("upgrade_pod_id").and_then(|node| self.entry(node, &PODS, &asset.pods));
        support.pod = pod.map(|pod| pod.id.clone());
        let vehicles = self.objects(&mut squadron, "vehicles");
        if vehicles.is_empty() {
            self.leave_out(format!("the empty {}, for which {} has the stock models", asset.name, support.name));
        }
        support.models = vehicles.into_iter().filter_map(|vehicle| self.model(vehicle, asset)).collect();
        self.finish(squadron);
        support
    }

    fn model(&mut self, mut vehicle: Object<'a>, asset: &'a AssetEntry) -> Option<ModelDesign> {
        let glossary = if self.schema < 3 && asset.id.as_str() == "ultra-lights" { &OLD_ULTRA_LIGHTS } else { &MODELS };
        let id = self.required(&mut vehicle, "vehicle_id")?;
        let entry = self.entry(id, glossary, &asset.models)?;
        let mut model = ModelDesign { kind: entry.id.clone(), ..ModelDesign::default() };
        for (_, choice) in self.section(&mut vehicle, "weapon_choices").unread() {
            if !choice.is_null() {
                let weapon = self.entry(choice, &CHOICES, &self.catalog.auxiliary_weapons);
                model.weapons.extend(weapon.map(|weapon| weapon.id.clone()));
            }
        }
        let passengers = entry.seats.as_ref().and_then(|(_, kind)| look_up(&self.catalog.assets, kind));
        for squad in self.items(&mut vehicle, "garrison_units") {
            match passengers {
                Some(kind) => {
                    model.carries.extend(self.entry(squad, &SQUADS, &kind.models).map(|squad| squad.id.clone()))
                }
                None => self.leave_out(format!(
                    "{} in {}, whose {} has no seats",
                    squad.excerpt(),
                    self.subject,
                    entry.name
                )),
            }
        }
        self.finish(vehicle);
        Some(model)
    }
}

/// The Hangar does not say who rides in what, so each transport takes the first squadron that it can lift.
pub(super) fn embark(units: &mut [Design], catalog: &Catalog) {
    for index in 0..units.len() {
        let transport = units[index].clone();
        let cargo = units.iter_mut().find_map(|unit| match unit {
            Design::Support(cargo) if cargo.aboard.is_none() && catalog.can_haul(&transport, cargo) => Some(cargo),
            _ => None,
        });
        if let Some(cargo) = cargo {
            cargo.aboard = Some(transport.name().into());
        }
    }
}
