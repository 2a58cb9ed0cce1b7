# What a generated convoy escorts. Each figure is a cart or a pack animal, with its driver.
{models: 12, weight: heavy, role: transport}
