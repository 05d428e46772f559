# `personal` is the points spent on Experience, Dexterity, Intelligence and Constitution, then on Power, Pride,
# Allure, Craft, Greed, Guile, Wealth and Wisdom.
- name: Oily Jansen
  people: stranger
  drive: guile
  specialisms: [alchemy, patter]
  personal: [8, 7, 8, 5,  5, 4, 2, 8, 7, 10, 1, 10]
  pronouns: he
  calling: con artist
  gear: [aprinian soporific]
  temperament: sly
  manner: smooth, confiding and sorry to be the one to mention it
  wants: to sell the same thing to every people in the world, and leave before they compare notes
  grudges: Makeans, who look at him and see a price
  ploys: [owns up to a catching disease, lets himself be talked into parting with something worthless]
  blurb: A swindler from another world, with a lie or a bottle for every occasion. Few can match his Guile or
    Craft, which is as well, since he has no money, no charm and no business in a fight.
- name: Talithea
  people: mund
  personal: [3, 7, 5, 5,  2, 10, 8, 3, 4, 8, 8, 1]
  pronouns: she
  calling: princess
  gear: [dagger, bow]
  temperament: proud
  manner: icily courteous, and never says a thing twice
  wants: to come home with a name that owes nothing to her father's
  grudges: every official who has ever asked her to wait
  ploys: [asks whose crest is on the wall, thanks people for what they have not yet agreed to do]
  blurb: A princess who has never met a door that she considered shut. Pride, Allure and Wealth carry her almost
    anywhere, but she has little Wisdom or Greed, and can be reasoned or haggled out of her horse.
- name: Irqual
  people: makean
  personal: [6, 6, 3, 8,  5, 5, 2, 4, 10, 2, 8, 5]
  pronouns: he
  calling: pirate captain
  gear: [sword, bolas]
  temperament: grasping
  manner: blunt and proprietorial, in as few words as will do
  wants: a second ship, and somebody else to pay for it
  grudges: anyone who ever talked their way off his deck
  ploys: [declares the thing his and waits to be contradicted, works out aloud what his opponent would fetch]
  blurb: A corsair who regards the world as cargo not yet loaded. He is hard to beat in Greed, Wealth or a brawl,
    but he has no Allure, and believes nearly anything that is said with a straight face.
- name: Raiklin
  people: aprinian
  specialisms: [scholarship]
  personal: [8, 2, 8, 1,  4, 4, 1, 4, 4, 5, 3, 10]
  pronouns: he
  calling: scholar
  gear: [rifle]
  temperament: honest
  manner: mild, precise and inclined to number his points
  wants: to finish his survey of the world's peoples, with their errors corrected
  grudges: a rival who reviewed his first volume without cutting the pages
  ploys: [cites the authority that his opponent has misread, asks small questions until only one answer is left]
  blurb: Hardly anyone alive can out-argue him in Wisdom. He also has the Constitution of a moth, so the whole art
    of playing him is to keep the conversation going.
- name: Kaea
  people: hai
  specialisms: [magic]
  personal: [1, 1, 1, 1,  0, 0, 0, 0, 0, 0, 0, 0]
  pronouns: she
  calling: witch
  gear: [goblin musk]
  temperament: mild
  manner: dreamy and matter-of-fact, with asides to things unseen
  wants: to learn why the spirits chose her, and whether they kept a receipt
  grudges: the Mund witches, who would not teach a foreigner
  ploys: [passes on what the spirits have just said about her opponent, smiles as if it had already happened]
  blurb: She gave everything for Magic, and has a little Allure and the ear of the spirits to show for it. Weak at
    all else and dead at the first wound, she is for a player who likes long odds and has all the Glory to gain.
- name: Hildra Oarbreaker
  people: aeg
  personal: [7, 5, 3, 10,  10, 8, 2, 2, 9, 1, 1, 6]
  pronouns: she
  calling: raider
  gear: [axe, shield, club]
  temperament: hot-headed
  manner: loud, cheerful and entirely literal
  wants: to burn the slave ship that took her brother, and then the yard that built it
  grudges: slavers, and the poet who left her out of the song
  ploys: [bends something iron while she waits for an answer, recites what became of the last one who refused]
  blurb: She rowed south to settle a score and is enjoying the trip. Power, Pride and Greed are all strong and she
    is very hard to kill, but she is nearly penniless and has never seen through a lie.
- name: Ossuline Vetch
  people: ythan
  specialisms: [alchemy]
  personal: [3, 4, 7, 4,  1, 1, 1, 3, 10, 1, 4, 10]
  pronouns: she
  calling: alchemist
  gear: [crossbow, ythan distillate]
  temperament: mild
  manner: brisk and clinical, and takes notes on the results
  wants: to win back her guild licence, by the same experiment that lost it
  grudges: the guild examiners, whose eyebrows have long since grown back
  ploys: [uncorks something and begins counting, itemises the cost of refusing her]
  blurb: Struck off in Ap-Ythan for an experiment that she maintains was a success. Her Craft is overwhelming and
    her Greed and Wisdom sharp, but she can be shoved, snubbed or charmed by almost anybody.
- name: Severin Quillace
  people: oretean
  personal: [5, 7, 8, 5,  1, 9, 10, 1, 2, 10, 3, 3]
  pronouns: they
  calling: advocate
  gear: [dagger]
  temperament: sly
  manner: silky and regretful, as if reading out a will
  wants: to recover the family estate from the cousin who forged the better deed
  grudges: that cousin, and the judge who would not stay bought
  ploys: [produces a sealed paper and declines to open it, offers in confidence to act for the other side]
  blurb: A disinherited advocate with lovely manners and a bag of blank writs. Guile, Pride and Allure give three
    ways to win any conversation, and there is no plan at all for Power, Craft or an honest argument.
- name: Aumeric Belvoise
  people: vendjomois
  personal: [6, 3, 6, 6,  2, 4, 10, 1, 9, 3, 10, 4]
  pronouns: he
  calling: merchant prince
  gear: [musket]
  temperament: generous
  manner: genial, unhurried and a little sorry for everyone
  wants: to corner the world's pepper before his aunt does
  grudges: his aunt, who has already cornered the salt
  ploys: [buys the premises in the course of the argument, invites his opponent to dinner and leaves the bill in view]
  blurb: He has never had a problem, only expenses. Wealth, Greed and Allure open most doors, but he is helpless in
    Craft, easily gulled, and slow over a wall.
