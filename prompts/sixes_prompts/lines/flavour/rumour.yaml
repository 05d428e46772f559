# A rumour: `opening`, a `claim`, and a `lead` to follow. The subject may be a name, a sentence or a question, so it
# stands only after a colon, and later lines speak of "the business" or "the matter", never of "it" or "them".
opening:
  any: |
    There is only one subject at the pump this week: {subject}.
    A barber, with the razor at your throat, brings the talk round to his favourite theme: {subject}.
    Two carters fall silent as you pass, but not before you have caught the topic: {subject}.
    The washerwomen have finished with the weather and moved on to better things: {subject}.
    For the price of a drink, a discharged soldier will give you the inside of the latest affair: {subject}.
    Somebody has chalked it on a wall, and somebody else has been sent to scrub it off: {subject}.
    A pedlar throws in, free with a paper of pins, the talk of three parishes: {subject}.
    The ferry is slow, and the passengers have one thing to discuss: {subject}.
    A cook who had it from a groom lowers her voice for the next item: {subject}.
    Through a thin wall you hear a married couple return to an old dispute: {subject}.
    A ballad is going round, to a stolen tune, on a new theme: {subject}.
    The watch has been forbidden to discuss one thing, and discusses nothing else: {subject}.
    A beggar looks both ways, and offers you his best line of goods: {subject}.
    At the back of a funeral, the mourners have found something livelier: {subject}.
    A clerk on his third cup begins on what he must not mention: {subject}.
    The queue at the bakehouse has formed itself into a court of inquiry: {subject}.
    Your bread comes wrapped in half a letter, with one line underscored: {subject}.
    An ostler talks to your horse, for your benefit, on the topic of the day: {subject}.
    Three old men on a bench have agreed about something at last, and this is the heading: {subject}.
    A courier, changing boots, has just time for the chief news: {subject}.
    Even the tooth-drawer's customers are trying to talk about it: {subject}.
claim:
  any: |
    They say that somebody is paying good silver to have the whole business forgotten, and that it is being paid in new coin.
    The story is that three people knew the truth of the matter, and that two have since gone to live by the sea.
    It is said that the same thing was talked of twenty years ago, and that the same family did well out of it.
    The word is that an Oretean lawyer has been asking the same questions, and writing down who answers.
    They say that there is a page about the matter in the town register, and that it has been pasted to the next.
    Supposedly a dwarf was hired in that connection, paid double, and told to forget the measurements.
    The common account is held to be a blind, put about to cover something duller and much more profitable.
    It seems that a sealed box comes into the business, and that it has changed hands three times without being opened.
    They say that the magistrate laughed at the whole affair, and then sent his family to the country.
    The name that everyone connects with the business is said to be borrowed, and the owner is on the way to get it back.
    A veiled woman is supposed to be at the bottom of it all, though some say that it is two short men.
    It is whispered that the Aprinians have a file on the matter, and have lately started a second.
    They say that letters on the subject go out every week by the fish cart, and that none has come back since the new moon.
    The belief is that it will all come to a head on market day, and windows are being let.
    A large wager is said to hang on the business, laid by someone who never bets on a doubt.
    They say that a servant saw more than was intended, and has since been promoted twice.
    There is supposed to be a map that explains everything, tattooed on somebody who is unwilling to be consulted.
    The story goes that an innocent party is sitting in gaol over the affair, and is being paid by the day.
    It is said that two old enemies have been seen dining together, and that this was what they talked about.
    They say that whoever looks into the matter is sent a dead wren, and that there is no second notice.
  person: |
    They say that the name was got from a tombstone, two towns back.
    The word is that there is a spouse living in Vendjome, and another who is not.
    It is said that a parcel comes every quarter day, and is put down the well unopened.
    They say that there was a hanging once, in another country, and that it did not take.
    The neighbours hear two voices at night, and only ever see one pair of boots.
    The rent is said to be paid a year ahead, in coins that smell of earth.
    They say that the magistrate crosses the street to be polite, and nobody knows what he is afraid of.
    There is supposed to be a packed bag behind the door, with fresh bread put in it daily.
    It seems that a foreigner has been showing a portrait round the inns, twenty years old but very like.
    They say that the accent slips after the third cup, and that what is underneath is Oretean.
    The story is that there was once a partner, and that the hearth was relaid about then.
    It is said that pigeons leave the roof every evening, and that none has ever been eaten.
    A Mund lord is supposed to have called in secret, and to have been kept waiting.
    They say that the laundry includes a shirt with a crest on it, unpicked.
    The word is that a great debt falls due at the new moon, and that it is not in money.
    It is said that flowers go each week to a grave with no name, by way of three different messengers.
    They say that there is a brand under the left sleeve, of a kind that only Makean ships use.
    Somebody has supposedly tried poison twice, and been sent a note about the dose.
    The story goes that a pardon exists, signed and sealed, with the crime still to be filled in.
    They say that an Aeg comes south every spring to pay respects, and takes his helmet off to do it.
  place: |
    They say that the place is a good deal larger paced from outside than from in.
    The word is that the place has changed hands at cards, and that the loser has not told the people there.
    It is said that a light shows there on moonless nights, and is answered.
    They say that something was buried there in the last war, and that the man who dug the hole is out of gaol next week.
    An Ythan surveyor is supposed to have gone over the place, and to have left without his instruments.
    The story is that somebody has been living there unseen for years, and is well known to the cat.
    They say that there is an old right of sanctuary there, for anyone who knows which stone to touch.
    It seems that the same six strangers meet there monthly, and arrive not knowing each other.
    A date is said to have been fixed for a fire there.
    They say that messages are left there behind a loose board, and that someone has been improving them.
    The watch is supposed to have orders not to go there, signed by somebody long dead.
    It is said that a Vendjomois has offered ten times what the place is worth, and wants only the north corner.
    They say that people who sleep there all have the same dream, about a staircase.
    The word is that there is a way from there to the other side of the customs.
    A person of great rank is said to have been seen there, carrying a bucket.
    They say that the water there has begun to taste of brandy.
    The story goes that a traveller left a trunk there to be called for, and that this is the year.
    It is said that two families hold deeds to the place, and that both have sent for their cousins.
    They say that knocking is heard there from below, and that lately it has been getting the hang of a tune.
    Goblins are supposed to have given the place up, and will not say why.
  death: |
    They say that the grave was ordered two days before it was needed.
    The bearers are telling everyone that the coffin was far too light.
    It is said that the dog never barked, and that it barks at everybody but the family.
    The physician is supposed to have written one cause of death, been visited, and written another.
    They say that the deceased has since been seen buying a passage south.
    The word is that the wrong person died, and that the right one had lent out a cloak.
    A new will is said to have turned up, in which the deceased has learned to spell.
    They say that an assassin came to collect the fee, and found that someone had done the work for nothing.
    It seems that there were two cups on the table, and that one had been washed.
    The woman who laid out the body is said to have found a key, and not in a pocket.
  crime: |
    They say that the goods go out in coffins, and that one old man has now been buried four times.
    The watch is said to take a tenth, and to have lately asked for a fifth.
    The word is that the last haul had something in it that nobody dares to sell or to keep.
    It is said that the real head of the business sits on the bench, and is very hard on competitors.
    They say that there is a passage from the chandler's cellar, and that it comes up somewhere holy.
    Somebody on the inside is supposed to be informing, and the rest are to be invited to a supper.
    The signal is said to be a blue shirt on a certain washing line.
    They say that the shares were counted out for six, and that seven had been promised.
    The story is that no lock was ever forced, and that the owner has been bearing it very well.
    It seems that new hands are wanted for one night's work, and that nobody local will apply.
  money: |
    They say that the strongbox is full for the first inch, and after that it is roofing lead.
    The same security is said to have been pledged to three lenders, who dine together next week.
    The word is that a Vendjomois house is quietly buying up every debt in the affair.
    It is said that the money went out on five mules, and that four arrived.
    They say that there are two sets of books, and that a dismissed clerk has the amusing one.
    Coins from that quarter are supposed to be turning up with the head of a king who has not yet reigned.
    The story is that the whole sum is bricked up in a chimney, and that the house is to let.
    They say that those who know most are selling everything, and buying horses.
    An assayer is said to have been called in, and to have laughed until he was paid to stop.
    It seems that one share has never been claimed, and that any plausible person might try.
  sea: |
    They say that a ship given up for lost has been seen under another name, with the same patch in her sail.
    The word is that the harbour light was moved that night, by about the width of the reef.
    A Makean captain is said to have kept his word in the matter, and people want to know what frightened him.
    It is said that the crew were paid off in pearls, and are not allowed to drink together.
    They say that the pilot has a second chart, with one more island on it.
    A boat is supposed to have come ashore with the oars shipped, the dinner laid out and nobody in it.
    The story is that the cargo was entered as salt fish, and was heard to ask for water.
    They say that an Aprinian frigate is lying behind the headland, waiting for one particular sail.
    The divers are said to have been down once, and to have taken up farming.
    It seems that somebody has bought biscuit for ninety days, for a voyage given out as three.
  war: |
    They say that the powder was sold last winter, and that the barrels are full of turnip seed.
    The word is that both sides have hired the same company, which is hoping not to meet itself.
    It is said that half the names on the muster roll were copied from a graveyard.
    A gate is supposed to have been paid for already, and only the night remains to be fixed.
    They say that the officers' baggage has been sent off, in the direction of home.
    Somebody has been buying every mule for thirty miles, and an elephant.
    The story is that an Aprinian gunner has gone missing, together with what he knows.
    They say that terms were agreed a month ago, and that the contractors are sitting on the letter.
    The scouts are said to have counted a thousand camp fires and only one cook.
    It seems that the old tunnel under the wall was filled in on paper only.
  rank: |
    They say that the family jewels have been glass since the spring, and that the pawnbroker is getting restless.
    An old nurse is said to draw a very large pension for remembering nothing about a birthmark.
    The word is that a double does all the public appearances, and has begun to have opinions.
    It is said that a marriage has been arranged, and that one of the parties has ordered a rope ladder.
    They say that the household has had three tasters since harvest.
    The great seal is supposed to have been missing for a month, and yet things go on being sealed.
    The story is that there is an elder branch of the family, keeping bees somewhere.
    They say that a tray goes up every night to a room where nobody lives.
    A challenge is said to have been sent, and to have been returned with the spelling corrected.
    It seems that the servants have not been paid, and are open to conversation.
  uncanny: |
    They say that the dogs will not go past the place, and that the cats have all moved there.
    The word is that it began when somebody took a stone from the old ring to mend a pigsty.
    A Mund witch is said to have been consulted, and to have returned the fee.
    They say that the tracks go down to the water on four feet, and come back on two.
    It is supposed to be all done with a sheet and a lantern, by people who are now frightened themselves.
    The story is that a bargain was made in somebody's grandmother's time, and that a payment has been missed.
    They say that the milk turns on the same night each week, a little further up the street.
    A shepherd is said to have come back from there speaking very good Oretean.
    It seems that offerings have been left for years, and that lately there has been change.
    They say that iron is no use, but that good manners have been known to answer.
lead:
  any: |
    The person to ask is the sexton, before noon, while he can still be understood.
    A laundress at the bridge end claims to have proof, and is using it to prop a window.
    The last man who said so aloud has a new coat and no conversation.
    Nobody believes a word, but the price of bolts has doubled.
    The night porter could say more, and is leaving on tomorrow's boat.
    It has been officially denied, some hours before anybody asked.
    There is said to be a letter, now in the lining of a pawned hat.
    A prisoner in the town gaol offers the rest in exchange for a file.
    The tale always leads back to the same one-eyed carrier, who seems to be paid by the telling.
    Anyone who wants more should order the mutton at the Three Herons, and complain of it.
    A stranger in grey gloves is offering two gold for the name of whoever started the story.
    The miller's aunt was there, and has been waiting a long time for someone to ask her.
    Those who doubt it are invited to watch the old lime kiln at moonrise.
    The apothecary knows something, for he has stopped sleeping over the shop.
    A copyist made one copy too many, and would like to be rid of it.
    Two men went to find out last week, and their room is now available.
    The priest had the whole story in confidence, and can be got to shake his head at the wrong guesses.
    The toll keeper wrote down who passed that night, and has been offered a surprising sum for the book.
    A rat-catcher who has the run of the best cellars will confirm it for a cheese.
    The only witness is a parrot, which comes up for auction tomorrow.
    A retired sergeant has been drinking on the story for a month, and always stops at the same place.
    It might be as well not to repeat this, since one version already has you in it.
    The locksmith's widow has kept a wax impression, and likes to be called on.
