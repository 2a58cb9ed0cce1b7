# Other names for a unit's keys, as spreadsheet columns and as a roster's characteristics: English, Russian, Polish.
# Case, punctuation and anything in brackets are ignored. A key's own name always means that key.
name: [unit, unit name, regiment, troops, название, имя, отряд, подразделение, юнит, nazwa, oddział, jednostka, regiment name]
kind: [type, troop type, unit type, тип, вид, тип войск, typ, rodzaj]
slot: [category, section, категория, слот, kategoria]
models: [model count, count, size, unit size, number, "no", qty, quantity, figures, модели, моделей, численность, количество, кол-во, modele, modeli, liczba, liczebność, ilość, liczba modeli]
points: [points, pts, pt, cost, total points, total cost, очки, очков, стоимость, цена, punkty, pkt, koszt]
front: [frontage, фронт, szerokość]
move: [move, M, Mv, Mov, movement, движение, ход, Д, Дв, М, ruch, szybkość, Sz]
melee: [melee, WS, weapon skill, рукопашная, ближний бой, навык боя, ББ, НБ, walka wręcz, walka, WW]
shooting: [shooting, BS, ballistic skill, стрельба, меткость, навык стрельбы, НС, ДБ, strzelanie, umiejętności strzeleckie, US]
strength: [strength, S, Str, сила, С, siła]
toughness: [toughness, T, стойкость, выносливость, Ст, Т, wytrzymałość, Wt]
wounds: [wounds, W, раны, ранения, Р, żywotność, rany, Żw, Żyw]
initiative: [initiative, I, Init, инициатива, И, inicjatywa]
attacks: [attacks, A, Att, attack, атаки, атака, А, ataki]
morale: [morale, Ld, leadership, лидерство, мораль, дух, боевой дух, Л, Лд, cechy przywódcze, przywództwo, CP]
save: [Sv, AS, armour save, armor save, спасбросок, защита, сейв, rzut obronny, ochrona, obrona]
ward: [ward save, оберег, особая защита, ochrona magiczna]
armour: [armor, броня, доспех, доспехи, pancerz, zbroja]
traits: [trait, черты, свойства, особенности, cechy]
command: [command group, officers, командование, командная группа, dowództwo, grupa dowodzenia]
weapon: [missile weapon, missile, оружие, broń]
weapon.range: [range, дальность, zasięg]
weapon.strength: [сила оружия, siła broni]
mount: [steed, скакун, wierzchowiec]
fly: [полёт, полет, lot]
tags: [race, метки, раса, znaczniki, rasa]
hates: [ненавидит, nienawidzi]

# These two are read through rules.yaml.
special_rules: [special rules, rules, special, abilities, особые правила, спецправила, правила, zasady specjalne, zasady]
equipment: [equipment, wargear, gear, weapons, options, upgrades, снаряжение, вооружение, ekwipunek, wyposażenie, uzbrojenie]

# medieval
grade: [quality, выучка, качество, ранг, wyszkolenie, jakość]
arm: [род войск, formacja]
weight: [вес, ciężar, waga]
company: [рота, kompania]

# pool
category: [разряд, klasa]
units: [blocks, блоки, bloki]
value: [ценность, wartość]
