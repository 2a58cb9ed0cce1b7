# Other names for a unit's keys, as spreadsheet columns and as a roster's characteristics: English, Russian, Polish.
# Case, accents, punctuation and anything in brackets are ignored. A key's own name always means that key.
name: [unit, unit name, regiment, troops, название, имя, отряд, подразделение, юнит, nazwa, oddział, jednostka, regiment name, название отряда, наименование, nazwa oddziału, nazwa jednostki]
kind: [type, troop type, unit type, тип, вид, тип войск, typ, rodzaj]
slot: [category, section, категория, слот, kategoria]
models: [models, model count, count, size, unit size, number, "no", qty, quantity, figures, модели, моделей, численность, количество, кол-во, modele, modeli, liczba, liczebność, ilość, liczba modeli, ilość modeli, no of models, number of models, кол-во моделей, количество моделей, размер]
points: [points, pts, pt, cost, price, очки, очков, очк, стоимость, цена, punkty, pkt, koszt, cena]
# The price of one model is multiplied out, if no other column gives the points.
points_in_all: [total, total points, total pts, total cost, points total, unit cost, итого, всего, сумма, razem, suma, łącznie]
points_each: [each, points each, pts each, cost each, points per model, pts per model, cost per model, points/model, pts/model, cost/model, per model, ppm, за модель, цена за модель, очки за модель, стоимость модели, za model, koszt za model, punkty za model, koszt modelu, pkt/model]
front: [frontage, фронт, szerokość]
move: [move, M, Mv, Mov, Adv, movement, движение, ход, Д, Дв, М, ruch, szybkość, Sz]
melee: [melee, WS, Off, weapon skill, рукопашная, ближний бой, навык боя, ББ, НБ, walka wręcz, walka, WW]
shooting: [shooting, BS, ballistic skill, стрельба, меткость, навык стрельбы, НС, ДБ, strzelanie, umiejętności strzeleckie, US]
strength: [strength, S, Str, сила, С, siła]
toughness: [toughness, T, Res, стойкость, выносливость, Ст, В, Вын, Т, wytrzymałość, Wt]
wounds: [wounds, W, HP, раны, ранения, Р, żywotność, rany, Ż, Żw, Żyw]
initiative: [initiative, I, Init, Agi, инициатива, И, inicjatywa]
attacks: [attacks, A, Att, attack, атаки, атака, А, ataki, atak]
morale: [morale, Ld, Dis, leadership, лидерство, мораль, дух, боевой дух, Л, Лд, cechy przywódcze, przywództwo, CP]
save: [save, Sv, AS, armour save, armor save, ArmourSave, ArmorSave, спасбросок, спас, защита, сейв, rzut obronny, ochrona, obrona]
ward: [ward, ward save, WardSave, вард, оберег, особая защита, ochrona magiczna]
armour: [armor, броня, доспех, доспехи, pancerz, zbroja]
traits: [trait, черты, свойства, особенности, cechy]
command: [command group, officers, командование, командная группа, dowództwo, dowodzenie, grupa dowodzenia]
weapon: [missile weapon, missile, оружие, broń]
weapon.range: [range, дальность, zasięg]
weapon.strength: [weapon S, weapon Str, сила оружия, siła broni]
mount: [steed, скакун, wierzchowiec]
fly: [полёт, lot]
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
units: [blocks, блоки, bloki, jednostki]
value: [ценность, wartość]
defence: [defense]
advantage: [преимущество, przewaga]
