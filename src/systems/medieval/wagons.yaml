# What a generated convoy escorts. Each figure is a cart or a pack animal, with its driver.
{models: 16, weight: heavy, grade: veteran, role: transport}
