# What a generated convoy escorts. Each model is a cart or a pack animal, with its driver.
{slot: special, models: 10, melee: 2, toughness: 4, wounds: 2, initiative: 2, save: 5, morale: 8, traits: [stubborn], role: transport}
