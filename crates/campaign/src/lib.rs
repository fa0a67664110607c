//! Solar Destiny: nations, travel and the campaign.
