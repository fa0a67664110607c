//! Names for units. Each nation has its own, so the two sides of a skirmish never share one.

use farside_engine::id::{Id, unused_name};

/// One for each seat, and the last for any militia.
const LISTS: [&str; 7] = [
    "Anvil Maul Rivet Chisel Tongs Bellows Crucible Awl Gimlet Ratchet Wedge Lathe Winch Piton Auger Mattock Rasp \
     Sledge Spanner Vise Adze Clamp Trowel Girder",
    "Kestrel Shrike Condor Harrier Rook Osprey Petrel Merlin Buzzard Heron Skua Raven Swift Gannet Curlew Kite Plover \
     Magpie Falcon Egret Tern Jackdaw Goshawk Wren",
    "Squall Gale Tempest Mistral Sirocco Cyclone Thunder Hail Monsoon Zephyr Bora Flurry Levanter Chinook Typhoon \
     Sleet Haboob Nimbus Gust Deluge Rime Breaker Cirrus Whirl",
    "Jackal Bison Lynx Badger Ibex Wolf Boar Otter Panther Stoat Moose Hyena Ram Marten Tapir Cougar Yak Viper Oryx \
     Dingo Grizzly Ferret Rhino Gecko",
    "Flint Onyx Basalt Garnet Jasper Quartz Cobalt Opal Granite Beryl Slate Topaz Pyrite Agate Obsidian Mica Zircon \
     Marble Jade Pumice Galena Amber Shale Spinel",
    "Volga Indus Niger Yukon Tiber Mekong Congo Loire Tigris Darling Amur Zambezi Rhine Orinoco Jordan Lena Ganges \
     Severn Parana Ebro Nile Hudson Oder Tagus",
    "Thistle Bramble Nettle Gorse Burdock Briar Teasel Holly Sedge Hawthorn Yarrow Bracken Juniper Sorrel Tansy Rowan \
     Furze Hemlock Clover Alder Vetch Larch Madder Ivy",
];

/// That many different names, from the `first` of a seat's list on. With no seat they are a militia's.
pub(super) fn call_signs(seat: Option<usize>, first: usize, count: usize) -> Vec<String> {
    let list = LISTS[seat.map_or(LISTS.len() - 1, |seat| seat % (LISTS.len() - 1))];
    let mut taken: Vec<Id> = Vec::new();
    let names = list.split_whitespace().cycle().skip(first).take(count).map(|name| {
        let name = unused_name(name, &taken);
        taken.push(Id::new(&name));
        name
    });
    names.collect()
}
