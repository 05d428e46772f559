# What an NPC takes from their people. The eight peoples' rows and drives are in the rules' tables; the others have
# a `row` here, in the same order. `basics` are Experience, Dexterity, Intelligence and Constitution.
# A name is a stem and an ending. A byname is added for the formidable, and when the plain names run out.
aeg:
  basics: [5, 4, 3, 7]
  arms: [axe, greatsword, sword]
  restraint: [club]
  always_armed: true
  grudges: [the Mund and their castles, anyone who has ever sold a person]
  ploys: [stands up to full height, offers to settle it outside]
  stems: [Arn, Bjor, Brand, Dag, Eld, Frey, Gaut, Grim, Gunn, Hall, Hroth, Ing, Jor, Kol, Orm, Ragn, Sig, Skar,
    Stein, Thor, Ulf, Vig]
  he: [ar, ulf, vald, mund, grim, rik, olf]
  she: [a, hild, dis, run, veig, frid, borg]
  bynames: [the Loud, Ironjaw, Wolfcoat, Shipburner, the Unwashed, Half-Ear, Doorbreaker, Snowbrow]
mund:
  basics: [5, 5, 4, 6]
  arms: [sword, bow, greatsword]
  restraint: [body hook]
  grudges: [the Aeg who burned the home farm, a family that sat higher at a wedding]
  ploys: [recites a pedigree, asks for that on an opponent's honour]
  stems: [Ael, Aur, Bel, Caer, Cal, Cor, Eld, Elth, Gal, Hal, Is, Ker, Leth, Mel, Ner, Oth, Per, Rhod, Sul, Tal,
    Ther, Ul]
  he: [amor, avan, ereth, omar, ion, udan, eron]
  she: [ithia, iane, essa, oria, aine, eria, una]
  bynames: [of Thieron, of Korismund, the Elder, the Unbending, of the High Keep, of the Marches, the Just, Greymantle]
hai:
  basics: [4, 6, 5, 5]
  arms: [bow, crossbow, sword]
  restraint: [net, goblin musk]
  grudges: [northern raiders of both sorts, a cousin who undercut the family]
  ploys: [discovers that they are practically related, agrees warmly to something slightly different]
  stems: [Bai, Cae, Dai, Eli, Fae, Hae, Ila, Jai, Kai, Lae, Lio, Mai, Nae, Nio, Mio, Rai, Sae, Shai, Tae, Tia, Vae, Yae]
  he: [lo, ren, mon, dan, ro, vin, sho]
  she: [la, na, mi, ra, lin, sa, vi]
  bynames: [Fairwind, the Obliging, of the Two Ports, Silverscale, the Welcome, Sweetwater, Longcredit, of the Ferry]
ythan:
  basics: [4, 5, 7, 4]
  arms: [crossbow, musket]
  restraint: [net, ythan distillate]
  grudges: [foreign weights and measures, whoever copied the design]
  ploys: [asks to see the receipt, works it out on a slate]
  stems: [Balm, Brev, Cald, Corm, Dorm, Fend, Gorl, Harb, Jeld, Lorm, Marn, Meld, Norv, Ond, Parv, Pell, Quor, Sarn,
    Tarv, Tolm, Verd, Yarm]
  he: [ontal, an, ic, ovar, entis, ulon, us]
  she: [ine, etta, ola, antha, is, ura, elle]
  bynames: [of Ap-Ythan, the Assayer, of the Third Lock, Greenthumbs, the Exact, of the Weir, Coppersleeve, Twice-Licensed]
makean:
  basics: [6, 5, 3, 6]
  arms: [axe, sword, musket]
  restraint: [bolas, net]
  grudges: [someone who expected a promise to be kept, the Aprinian navy]
  ploys: [claims to own it already, swears a solemn oath at no cost]
  stems: [Azr, Barq, Drav, Ghar, Harz, Irz, Jark, Karz, Khad, Marq, Mord, Narz, Orq, Qarn, Rask, Sarq, Tarq, Thaz,
    Urz, Vark, Zadr, Zorq]
  he: [ual, ul, ash, uk, od, uan, esh]
  she: [ua, ira, ala, ith, ena, uma, eza]
  bynames: [the Shark, Goldtooth, Oathless, the Red, Three-Fingers, Wrecker, of the Reefs, the Twice-Hanged]
oretean:
  basics: [5, 5, 6, 4]
  arms: [lance, sword, crossbow]
  restraint: [net]
  grudges: [Vendjome and all its works, the other party in a very old lawsuit]
  ploys: [asks for that in writing, wonders aloud who else should be told]
  stems: [Anax, Cass, Cyr, Dem, Eud, Hesp, Isid, Lys, Mel, Myr, Nest, Ol, Orph, Pall, Phil, Sel, Seph, Soph, Tel,
    Thal, Xanth, Zen]
  he: [es, ios, ander, "on", ias, eus, ikles]
  she: [ia, ene, ope, andra, ora, issa, ione]
  bynames: [the Plaintiff, the Discreet, of the Long Suit, Softstep, the Acquitted, of the Seals, the Heir, the Witness]
vendjomois:
  basics: [5, 4, 6, 5]
  arms: [musket, lance, sword]
  restraint: [net, goblin musk]
  grudges: [Oretes and its lawyers, provincial cooking]
  ploys: [asks the price of the whole establishment, tips an opponent]
  stems: [Amb, Arm, Aub, Bast, Beaum, Cham, Clem, Dauv, Emm, Fabr, Flor, Gerv, Jol, Laur, Luc, Marj, Mont, Perr, Rem,
    Thib, Val, Verj]
  he: [aud, ien, ard, ois, elin, ault, eric]
  she: [ette, ine, elle, oise, ienne, aude, ique]
  bynames: [the Magnificent, of the Nine Warehouses, the Solvent, Silkpurse, of the Exchange, the Ample, Goldleaf,
    of the Capital]
aprinian:
  basics: [5, 4, 7, 4]
  arms: [rifle, musket]
  restraint: [aprinian soporific]
  grudges: [the next city's academy, people who guess]
  ploys: [defines the terms first, sets out the likely consequences in order]
  stems: [Aik, Ans, Brel, Cled, Daim, Eil, Emr, Faik, Gail, Hein, Ilv, Jain, Kelv, Laim, Maik, Neir, Oriv, Perl, Reik,
    Seil, Taiv, Weil]
  he: [lin, ren, den, old, ert, mar, ius]
  she: [ra, eth, issa, wen, da, ia, ine]
  bynames: [the Careful, of the Academy, the Annotator, Longsight, the Doubter, of the Observatory, the Sound, Inkcuff]
stranger:
  row: [4, 4, 5, 5, 4, 5, 3, 6]
  basics: [5, 5, 6, 4]
  arms: [sword, crossbow]
  restraint: [net]
  grudges: [whoever said that the door was a cupboard, this world's plumbing]
  ploys: [cites a custom that nobody can check, claims to be an ambassador]
  stems: [Ash, Bram, Brad, Brook, Cald, Carl, Craw, Dun, Fair, Hart, Hol, Kings, Lang, Mar, Nor, Oak, Pem, Red, Stan,
    Thorn, Wake, Win]
  he: [ley, ton, ford, well, by, wood, field, worth, more, den]
  she: [ley, ton, ford, well, by, wood, field, worth, more, den]
  bynames: [the Lost, from Elsewhere, the Newcomer, Oddboots, the Unexplained, the Traveller, Nowhere, the Late Arrival]
dwarf:
  row: [6, 5, 1, 8, 7, 2, 4, 3]
  drive: craft
  basics: [6, 4, 5, 9]
  arms: [axe, crossbow]
  restraint: [net, club]
  grudges: [an employer who paid in clipped coin, high shelves]
  ploys: [names a fee and says nothing more, criticises the workmanship]
  stems: [Barr, Bold, Borr, Brom, Dolg, Dorm, Durr, Farr, Garr, Gorm, Grund, Harr, Keld, Korr, Morr, Norr, Orr, Rund,
    Skorr, Thrum, Torr, Uld]
  he: [in, ek, um, ok, ad, ur, ic]
  she: [a, i, una, eth, ild, ika, is]
  bynames: [of Utan, Lockwright, Flintpurse, the Dour, Deepdelver, Cash-Down, Anvilback, Coalbrow]
troll:
  row: [14, 6, 0, 2, 7, 0, 0, 1]
  drive: power
  basics: [4, 2, 2, 14]
  arms: [club]
  restraint: [club]
  wild: true
  grudges: [goats, whoever built the new bridge]
  ploys: [sits down in the way, picks up a rock and thinks about it]
  stems: [Brug, Clod, Drub, Dun, Glum, Grond, Grum, Hrum, Hulm, Krag, Lum, Mog, Molg, Mur, Orm, Rum, Slub, Thud, Trog,
    Ulm, Urg, Wald]
  he: [mock, dun, gar, bold, hob, rum]
  she: [ma, ga, hilda, wen, na, ra]
  bynames: [Mossback, Underbridge, the Slow, Stonechewer, the Boulder, Lichenbrow, of the Ford, Long-Sitter]
goblin:
  row: [2, 0, 1, 6, 8, 7, 0, 1]
  drive: greed
  basics: [3, 8, 4, 3]
  arms: [dagger, bow]
  restraint: [goblin musk, net]
  wild: true
  grudges: [dogs, a bigger goblin]
  ploys: [grovels while edging nearer, claims to be one of hundreds]
  stems: [Blit, Crim, Driz, Fliz, Glib, Grib, Griz, Jib, Kriv, Miz, Nib, Quib, Rik, Skab, Skiv, Skrit, Sniv, Tib,
    Vrik, Wiz, Yik, Zib]
  he: [bet, nik, ble, kin, bit, lix]
  she: [sy, na, ka, li, zel, wen]
  bynames: [Spoonthief, the Damp, Longnose, Eats-Beetles, the Unburied, Ratfriend, Two-Hats, the Whiff]
ogre:
  row: [13, 5, 0, 1, 10, 2, 1, 0]
  drive: greed
  basics: [5, 3, 2, 12]
  arms: [club, axe]
  restraint: [club, net]
  wild: true
  grudges: [a dinner that ran away, small doors]
  ploys: [asks what an opponent weighs, eats something that was not food]
  stems: [Bash, Blor, Bog, Brob, Dol, Drog, Glot, Gob, Gor, Grol, Gul, Hob, Hul, Krum, Lob, Maw, Mul, Rog, Slob, Thog,
    Tub, Wol]
  he: [lock, bog, rum, dab, gund, mund]
  she: [ga, ma, berta, na, da, runa]
  bynames: [Ox-Eater, the Wide, Second-Helpings, Potbreaker, the Hollow, Gristle, Barnfiller, Marrowspoon]
beast:
  row: [10, 4, 1, 3, 5, 4, 0, 0]
  basics: [4, 8, 1, 8]
  arms: []
  restraint: []
  wild: true
  wants: [to eat, to be left alone with its kill, to get back to its den, to drive everyone off its ground]
  grudges: [hunters, fire, the smell of iron]
  ploys: [circles to get behind, shows every tooth, goes very still, makes a false charge]
  stems: [Ash, Black, Bramble, Bristle, Brindle, Crook, Dun, Dusk, Ember, Flint, Frost, Grey, Grizzle, Iron, Long, Mire,
    Moss, Rag, Red, Scar, Soot, Thorn]
  he: [fang, hide, muzzle, claw, back, tail, mane, jaw, foot, pelt]
  she: [fang, hide, muzzle, claw, back, tail, mane, jaw, foot, pelt]
  bynames: [the Sheep-Taker, of the Fells, the Old, of the Marsh, the Silent, of the Pass, the Lame, the Uncaught]
