# No hour is named, since an adventure may fit several sleeps into one night.
moment.rest.night:
  - >-
    All grievances are put by somewhere handy, for use on waking.
  - >-
    Sleep arrives late, stays longer than expected, and leaves everyone slightly improved.
  - >-
    Somebody snores. Afterwards all deny it, and all feel better.
  - >-
    Some hours pass without incident, or with none that anybody wakes for.
  - >-
    Every bed is soft to the sufficiently tired, and the theory gets a thorough test.
  - >-
    The world is left to run itself for a while, and does no worse than usual.
  - >-
    Behind closed eyes the bruises ripen, the tempers cool, and several perfect retorts are thought of.
  - >-
    On waking, everything is where it was, but looking rather more possible.
  - >-
    Eyes are closed for just a moment, and the moment turns out to have been a long one.
  - >-
    There are dreams, chiefly of recent business with the ending put right.
  - >-
    Time goes by, with nobody awake to supervise it, and strength comes creeping back.
  - >-
    One by one the noises stop, except for one that is never explained. Then that stops too.
  - >-
    A sound sleep does what no argument could, and asks nothing but a stiff neck in return.
  - >-
    Consciousness is handed in, and returned some time later, cleaned and pressed.

moment.rest.lull:
  - >-
    For a while nothing happens, and it is very well received.
  - >-
    There is time to sit down, and to find out which parts hurt.
  - >-
    A crust turns up, and something to drink, and the outlook alters accordingly.
  - >-
    Nobody wants anything from anybody for the better part of an hour.
  - >-
    Breath is got back, a little at a time, like a loan to a relative.
  - >-
    The excitement moves off elsewhere, and leaves a quiet with a fly in it.
  - >-
    A stone is at last removed from a shoe, and proves to be tiny.
  - >-
    Things are straightened, dusted and counted, and most turn out to be still there.
  - >-
    An interval follows, of the kind that the ballads leave out and the knees remember fondly.
  - >-
    Somebody starts to say something, and is asked to leave it a few minutes.
  - >-
    The shadows move along a little. It is the only work being done.
  - >-
    Pulses slow, voices come back, and what happened begins turning into what will be said to have
    happened.
  - >-
    Trouble, which has other calls to make, does not look in for a while.
  - >-
    A short rest is taken, and then, as nobody has come for it, a little more.

# {me} has learned from the affair.
moment.cash_in:
  - >-
    {me} goes over the affair step by step, and finds the place where it could have been done
    better.
  - >-
    Something has sunk in, and {me} stands a little differently from now on.
  - >-
    "So that is how it is done," says {me}, and puts it away for next time.
  - >-
    {me} has come out of this with a lesson, and unlike most people has read it.
  - >-
    Later, when nobody is looking, {me} practises the difficult part until it stops being that.
  - >-
    {me} would not care to go through it again, but would now be a good deal better at it.
  - >-
    Reputation is pleasant, but {me} trades some in for knowing what to do.
  - >-
    There is one mistake that {me} will never make again, which leaves more time for the others.
  - >-
    A thing that {me} was told years ago, and resented, turns out to have been good advice.
  - >-
    {me} is no older to speak of, but is noticeably harder to surprise.
  - >-
    What {me} did by accident today will be done on purpose tomorrow.
  - >-
    {me} thinks it all over, winces once, and is the better for it.

moment.spirits.strength:
  - >-
    {me} speaks a name backwards, and something unseen steps up behind and puts its shoulder to
    {me.his} own.
  - >-
    The air turns cold around {me}, who breathes it in and seems to have more edges.
  - >-
    {me} asks the spirits for help. For once somebody is in, and owes a favour.
  - >-
    A wind that touches nothing else lifts {me}'s hair, and the tiredness goes with it.
  - >-
    {me} mutters, listens and nods. For a little while {me.his} shadow is doing more than its share.

moment.spirits.hint:
  - >-
    {me} tilts {me.his} head while something with no breath whispers, and what it says is true.
  - >-
    The spirits are dreadful gossips, and {me} has only to seem uninterested.
  - >-
    Dust stirs at {me}'s feet, forms a few words in an old-fashioned hand, and lies down again.
  - >-
    {me} asks a plain question, and after some remarks about the old days the dead give a plain
    answer.
  - >-
    {me} blinks, and knows something, as one finds a coin in a lining.

moment.spirits.silent:
  - >-
    {me} calls on the spirits, who are not at home to callers.
  - >-
    {me} says the words, makes the sign and waits. A stomach rumbles, but it is a living one.
  - >-
    Nothing answers {me}, in a marked and deliberate manner.
  - >-
    "It usually works," says {me}, to the ordinary, empty air.
  - >-
    {me} feels a presence draw near, look in, and go on to somebody more interesting.

# A captor appears.
moment.search.0:
  - >-
    {me} tries a promising door, and behind it is a guard, eating an onion.
  - >-
    {me} searches so thoroughly as to find the one person who is paid to prevent it.
  - >-
    A shadow falls across {me}'s rummaging, and it is wearing keys.

# Something to wear.
moment.search.1:
  - >-
    {me} turns up a smock, cut for someone of another shape, but a great advance on prison rags.
  - >-
    Behind a bucket {me} finds an old coat, and evicts the moths.
  - >-
    {me} finds nothing to get out with, but does find a cloak to be stuck here in.

# Some weapon.
moment.search.2:
  - >-
    {me}'s hand closes on a weapon that somebody will shortly be in trouble for mislaying.
  - >-
    Under a heap of sacking {me} finds something that was clearly made for hurting people.
  - >-
    {me} comes upon a weapon. It is nobody's first choice, but it has a right end and a wrong one.

# The right tool.
moment.search.3:
  - >-
    {me} feels along a ledge and finds the very tool for the job, left by some earlier optimist.
  - >-
    A labourer has gone to dinner, and {me} inherits exactly the right implement.
  - >-
    {me} thinks how easy this would be with the proper tool, and then kneels on it.

# The tool and own clothes.
moment.search.4:
  - >-
    {me} finds the right tool, wrapped for safety in {me.his} own clothes.
  - >-
    In an unlocked chest {me} discovers {me.his} own clothes, badly folded, and underneath just the
    tool that is wanted.
  - >-
    The right tool is hanging on a nail, and on the next nail, to {me}'s indignation, are {me.his}
    clothes.

# The tool, clothes and own weapons.
moment.search.5:
  - >-
    {me} finds the cupboard where it all goes: {me.his} clothes, {me.his} weapons and the perfect
    tool, each with a label.
  - >-
    Somebody tidy has put {me}'s clothes and weapons in one bundle, and weighted it with exactly the
    right tool.
  - >-
    First the tool, then {me.his} clothes, then {me.his} own weapons: {me} begins to suspect a
    birthday.

# The tool, clothes, some gold and any two weapons.
moment.search.6:
  - >-
    {me} stumbles into the storeroom, and leaves it dressed, with the right tool, a purse and a
    weapon for each hand.
  - >-
    Clothes, gold, the very tool and a choice of arms: {me} takes two of the last, and nearly leaves
    a note of thanks.
  - >-
    {me} finds the gaoler's own hoard, and withdraws clothes, coin, a pair of weapons and the one
    tool that matters.

# The dash fails and rouses the guard.
moment.dash.0:
  - >-
    {me} bolts, meets a stack of pans, and is still among the echoes when the guard arrives.
  - >-
    {me} makes a dash for it, straight over the feet of the guard, who had been asleep.
  - >-
    The rope that {me} seizes to swing to freedom has a bell on the other end, and the guard is
    prompt.

# The dash fails.
moment.dash.1:
  - >-
    {me} gathers {me.himself}, springs, and is brought up short. At least nobody saw.
  - >-
    The chance is there for a heartbeat, and {me} takes a heartbeat and a half.
  - >-
    {me} gets several yards, finds no more to be had, and creeps back before being missed.

# Loose, but facing the guard unarmed.
moment.dash.2:
  - >-
    {me} is loose, round the corner, and face to face with the guard, holding nothing but {me.his}
    breath.
  - >-
    {me} breaks out beautifully. There remains one guard, and two bare hands to do it with.
  - >-
    Only the guard now stands between {me} and the open air, and only one of the two is armed.

# Away, with nothing.
moment.dash.3:
  - >-
    {me} runs, and keeps running, and is free, with a set of prison rags to start life in.
  - >-
    A door is left open for a moment, and {me} goes through it, leaving every possession behind.
  - >-
    {me} gets clean away, owning nothing but a stitch, and has seldom felt richer.

# Loose, with a weapon in reach, and yet to choose between the way out and the guard.
moment.dash.4:
  - >-
    {me} breaks loose. There is a weapon on the wall and an open door, and time for only one of them.
  - >-
    The guard turns round, and is sorry to see what {me} is now standing next to.
  - >-
    {me} is out, with somebody else's weapon in reach and one guard left to show it to, or not.

# Away with clothes and weapons, but no money.
moment.dash.5:
  - >-
    {me} goes out like a cork, scooping up clothes and weapons on the way. The money has to stay and
    cover the retreat.
  - >-
    Dressed, armed and penniless, {me} is well down the road before anyone counts heads.
  - >-
    {me} gets away with {me.his} clothes under one arm and weapons under the other, and no arm left
    for the purse.

# Away with clothes, weapons, a mount and five times the money taken.
moment.dash.6:
  - >-
    {me} leaves dressed, armed and well mounted, with several times the money that was taken. The
    sentry salutes.
  - >-
    By way of the wardrobe, the armoury, the strongbox and the stables, {me} departs at a canter.
  - >-
    {me} rides off with clothes, weapons and the captors' savings, having found prison the best
    investment of {me.his} life.

# {me} threatens {you} with capture.
moment.threat:
  - >-
    "You can walk, or you can be carried," {me} tells {you}. "I am told that walking is less bumpy."
  - >-
    {me} explains to {you} what being taken by force involves, with gestures, and asks whether that
    will be necessary.
  - >-
    "Give yourself up," says {me}, "while there is still a nice, tidy self to give."
  - >-
    {me} looks at {you} as a carrier looks at an awkward parcel. "Quietly, or otherwise?"
  - >-
    "I am going to count three," says {me}, "and I should warn you that I start at two."

# {me} is the quarry.
moment.threat.give_in:
  - >-
    {me} thinks about teeth, and how long it took to grow a set, and holds out both wrists.
  - >-
    "Since you put it so nicely," says {me}, and goes quietly.
  - >-
    {me} surrenders unhurt, except in a place where it does not show.
  - >-
    "I wish it noted that I could have made this very difficult," says {me}, not making it so.
  - >-
    With a last look at the way out, {me} raises {me.his} hands.

moment.threat.resist:
  - >-
    "If you want me, come and fetch me," says {me}, and does not stand where that would be easy.
  - >-
    {me} hears the offer out, and puts {me.his} wrists firmly behind {me.his} back.
  - >-
    "I have never gone quietly anywhere," says {me}. "Ask anyone who has had the next room."
  - >-
    {me} shakes {me.his} head and bends {me.his} knees. It will have to be done the long way.
  - >-
    "You are going to earn this," says {me}, "and I hope you are paid by the bruise."

moment.threat.fight:
  - >-
    "You want me alive," says {me}. "I am under no such handicap."
  - >-
    {me} declines to be captured, and proposes a fight to the finish instead.
  - >-
    "Let us not play at it," says {me}, in a voice that makes the whole business suddenly more
    serious.
  - >-
    {me} would sooner be buried than kept, and would much sooner it happened to somebody else.
  - >-
    The threat has an effect on {me}, though not the one intended. This will be a real fight now.

# {me} is the captor, deciding about {you}.
moment.captive.hold:
  - >-
    "I shall keep you for now," {me} tells {you}. "You may come in useful, like string."
  - >-
    {me} tries the knots, tries them again, and hopes that {you} is not too uncomfortable.
  - >-
    {me} has been to some trouble to get {you}, and does not mean to have it all to do again.
  - >-
    "Meals are at dawn," says {me}, "on the days when there are meals."
  - >-
    {me} will be deciding where {you} goes from now on, and makes the arrangements.

moment.captive.ransom:
  - >-
    "Somebody must want you back," says {me}, looking {you} over. "Let us find out how much."
  - >-
    {me} names a price for {you}, who is torn between horror and feeling that it should be higher.
  - >-
    {me} composes a ransom note, and asks {you} how to spell "regrettable".
  - >-
    "Think of yourself as a guest," says {me}, "whose friends are going to settle the bill."
  - >-
    {me} walks once round {you}, doing sums, and sends word of the total.

# The captive goes free and the captor keeps the goods.
moment.captive.rob:
  - >-
    "You may go," {me} tells {you}. "Your things have decided to stay."
  - >-
    {me} turns {you} loose, a good deal lighter, and remarks that it will make the walking easier.
  - >-
    {me} sorts the catch into valuables and {you}, keeps the first heap, and shows the second the
    road.
  - >-
    "I have no use for a prisoner," says {me}, "but I can find a home for everything you were
    carrying."
  - >-
    {me} unties {you} and keeps all the rest, including the rope.

moment.captive.free:
  - >-
    {me} undoes the knots and stands aside. "Go on, before I remember why I wanted you."
  - >-
    "It was the catching I enjoyed," says {me}, and lets {you} go.
  - >-
    {me} sets {you} free, and is rather short with anyone who calls it kindness.
  - >-
    "You eat too much and you look at me," says {me}. "Be off."
  - >-
    With a jerk of the head, {me} gives {you} back the rest of the world.

moment.captive.execute:
  - >-
    {me} gives the word, and {you} is put to death. It takes less time than the deciding did.
  - >-
    "I have thought of every other way," says {me}, which may be true. {you} does not see the
    evening.
  - >-
    {me} allows {you} some last words, listens to the end, and has the sentence carried out.
  - >-
    It is done early and without speeches. {me} walks back alone, and {you} stays where the earth is
    turned.
  - >-
    {me} has {you} put to death, and finds afterwards that nobody wants to talk about anything else,
    or about that.

# A ransom may be paid, or only signed for.
moment.ransomed:
  - >-
    The sum is named, queried and named again, and {me} is free to go.
  - >-
    {me} is bought back, and now knows to the coin what {me.his} company is worth.
  - >-
    The ransom is settled. {me} walks out blinking, and already composing a version with an escape in
    it.
  - >-
    "Is that all you asked?" says {me}, on being released, and is cold to everyone for an hour.
  - >-
    A receipt goes one way and {me} goes the other, at liberty and somewhat in need of a wash.

# {you} is not present.
moment.contract:
  - >-
    {me} hears the name, hears the fee, and asks only to have the fee repeated. Somewhere, {you} is
    making plans for next year.
  - >-
    Nothing is signed. {me} merely nods, and {you}, a long way off, becomes a piece of work.
  - >-
    {me} reads {you}'s name from a slip of paper, and then eats the paper.
  - >-
    "I never ask what anyone has done," says {me}, accepting the contract on {you}. "I ask when the
    person is at home."
  - >-
    {me} agrees to see to {you}, in the tone of someone agreeing to look at a roof.

moment.getaway:
  - >-
    {me} turns two corners, slows to a stroll, and becomes a person who has been here all day.
  - >-
    {me} is well away before remembering to breathe, and finds it as good as ever.
  - >-
    {me} listens for a long time, and hears nothing but {me.his} own heart taking the credit.
  - >-
    By the time anybody has agreed on a description, {me} is far away and does not resemble it.
  - >-
    {me} does not run, which is the hardest part, and is presently clear.

moment.caught:
  - >-
    {me} takes the turning that ought to lead to safety, and finds everybody there.
  - >-
    A hand falls on {me}'s shoulder, and then, to remove any doubt, several more.
  - >-
    "There has been some mistake," says {me}, and there has: it was going left at the last corner.
  - >-
    {me} is run to earth, and brought out by people who are already discussing the sentence.
  - >-
    The way ahead is shut, and the way behind is full of boots. {me} is caught.

moment.promise.keep:
  - >-
    {me} does exactly what was promised, and {you} looks it over for the catch.
  - >-
    "I said I would," says {me}, a little annoyed by {you}'s astonishment.
  - >-
    It is inconvenient, and nobody could have compelled it, but {me} keeps {me.his} word to {you}.
  - >-
    {me} makes good the promise to the last letter, and waits about in case {you} would like to
    mention it.
  - >-
    "There, we are square," {me} tells {you}. "Do not let it get about, or everyone will want one."

moment.promise.break:
  - >-
    "I meant it at the time," {me} tells {you}. "It was a very different time."
  - >-
    {me} remembers the promise perfectly, and steps over it on the way out.
  - >-
    "Did you get it in writing?" asks {me}, and watches {you} recall that nobody did.
  - >-
    {me} breaks {me.his} word to {you}, cleanly, like someone snapping kindling.
  - >-
    The day comes for {me} to do as promised. {you} waits through the whole of it.

# {me} is a bystander.
moment.butt_in.join:
  - >-
    "I could not help overhearing," says {me}, who has gone to some trouble to, and takes a side.
  - >-
    {me} has kept out of it for as long as flesh and blood can, which is about a minute.
  - >-
    "This is none of my business," says {me}, arriving in the middle of it.
  - >-
    Nobody has asked {me}'s opinion, and {me} hastens to repair the oversight.
  - >-
    {me} pushes to the front. "Move up, you are doing it all wrong."

moment.butt_in.stay_out:
  - >-
    {me} takes a breath to speak, reflects on how that went last time, and lets it out again.
  - >-
    "Not my goat, not my cabbages," says {me}, and stays put.
  - >-
    {me} finds something of absorbing interest under one fingernail until the danger of being asked
    has passed.
  - >-
    Much as {me} enjoys a quarrel, the view is better from here.
  - >-
    {me} moves a little way off, to where it will be possible to hear everything and have seen
    nothing.

# {me} answers {you}, an uninvited ally.
moment.object.accept:
  - >-
    {me} looks {you} over and sighs. "Very well, but stand there, and nod when I do."
  - >-
    "I did not ask for help," says {me}, making room for {you}, "and I shall say so afterwards."
  - >-
    {me} accepts {you} as one accepts weather, and carries on.
  - >-
    "The more the merrier," says {me}, not noticeably merrier, and lets {you} stay.
  - >-
    {me} has the energy for one quarrel, and objecting to {you} would make two.

moment.object.argue:
  - >-
    "I was managing," says {me}, turning on {you}. "Go and be on somebody else's side."
  - >-
    {me} asks the enemy to wait a moment, there being an ally to deal with first.
  - >-
    "This is a private quarrel," {me} tells {you}. "I found it, and I am not sharing."
  - >-
    {me} has seen {you} help people before, and moves quickly to prevent it.
  - >-
    "If you want to be useful," says {me}, "there is a great deal of room over there."

# {me} has lost to {you} and will try again.
moment.retaliate.yes:
  - >-
    {me} is not finished. "I could bear losing, if you would only stop looking like that."
  - >-
    "I have been beaten by better," says {me}, rounding on {you}, "and that is exactly what
    rankles."
  - >-
    "No, I shall never sleep," says {me}. "We had better go again."
  - >-
    {me} looks for the strength for another try, and finds just enough. "I was only saving it for my
    old age."
  - >-
    "You have shown me all you have," says {me}, "and I have something left that you have not seen."
  - >-
    "This will get about," says {me}, squaring up to {you} afresh, "and sooner or later it will get
    to my mother."
  - >-
    {me} swallows the defeat, and it comes straight back up. "I am not done with you."
  - >-
    "That was the wrong sort of contest," says {me}. "I have thought of one that I am good at."
  - >-
    "You are tired now," {me} observes, "and I am annoyed. I like that better than how we started."
  - >-
    {me} holds up a hand before {you} can begin to enjoy it. "I dislike that ending, and I mean to
    have another."
  - people: aeg
    text: >-
      "In Aegmund that is how we say good morning," says {me}, much refreshed. "Now we begin."
  - people: mund
    text: >-
      "I should have to tell my family," says {me}, "including the ones in the vault. Again, if you
      please."
  - people: hai
    text: >-
      {me} recovers {me.his} smile and dusts it off. "We were getting on so well, and it seems a
      pity to stop just where I was losing."
  - people: ythan
    text: >-
      "One failure is only a trial batch," says {me}. "I shall alter the mixture and go again."
  - people: makean
    text: >-
      "I said you had won," says {me}. "You should know better than to believe a Makean."
  - people: oretean
    text: >-
      "That was merely the lower court," says {me} pleasantly. "I appeal."
  - people: vendjomois
    text: >-
      "The empire often loses the first one," says {me}. "It can afford a second, and so can I."
  - people: aprinian
    text: >-
      "A single result proves nothing," says {me}. "I must insist that we repeat the experiment."
  - people: stranger
    text: >-
      "Where I come from it is best of three," says {me}, "and you cannot prove otherwise."
  - people: dwarf
    text: >-
      "Rock never splits at the first knock," says {me}, and spits on {me.his} hands.

# {me} has lost to {you} and lets it stand.
moment.retaliate.no:
  - >-
    "Once is experience," says {me}. "Twice would be a hobby."
  - >-
    {me} considers another try, and feels {me.his} knees vote against it. "No, I have had the good
    of that."
  - >-
    "Enjoy your victory," {me} tells {you}. "I shall get far more use out of the grievance."
  - >-
    "I know when to stop," says {me}. "It was some time ago, but I know."
  - >-
    {me} bows stiffly to {you}. "I have only so much dignity, and it has to last the week."
  - >-
    "Not today," says {me}. "I should like you to have time to grow careless."
  - >-
    "I could go again," says {me}, "but I have seen what happens, and I did not care for it."
  - >-
    {me} lets out a long breath. "There will be a dinner some day, and I can be sure of winning
    that."
  - >-
    "You were better," says {me}, as if passing a stone. "Let us not find out by how much."
  - >-
    "I have a rule about holes," says {me}, and stops digging.
  - >-
    {me} looks at {you} for some time, memorising. "This can wait, and it will keep."
  - >-
    "There is no sense sending good temper after bad," says {me}, and leaves it there.
  - >-
    "I shall let it go," says {me}. "By next week I shall have won, the way I tell it."
  - >-
    {me} shakes {me.his} head. "I cannot afford you twice in one day."
  - people: aeg
    text: >-
      "That was well done," says {me}, with Aeg good cheer. "There is always the spring, and I have
      cousins with boats."
  - people: mund
    text: >-
      "It was fairly lost," says {me}, rigid from the neck down, "and in Mund we do not ask to begin
      again."
  - people: hai
    text: >-
      "Why spoil a friendship?" says {me}, beaming. "I may want to sell you something one day."
  - people: ythan
    text: >-
      "The yield would not cover the fuel," says {me}, and closes the experiment.
  - people: makean
    text: >-
      "I only fight people who are losing," says {me}. "Let me know when you are."
  - people: oretean
    text: >-
      "I shall do nothing whatever," says {me} softly. "You will want to think about that at night."
  - people: vendjomois
    text: >-
      "It never happened," says {me}. "In Vendjome we have a whole ministry for that."
  - people: aprinian
    text: >-
      "The evidence is against me," says {me}, "and I was brought up to be civil to evidence."
  - people: stranger
    text: >-
      "Your world, your rules," says {me}. "I shall wait until I have found out what those are."
  - people: dwarf
    text: >-
      "One go is all that anybody gets," says {me}, "and you have had it."

moment.draw.no:
  - >-
    {me}'s hand strays towards a weapon, thinks of the explanations, and comes back as a fist.
  - >-
    "I shall not need that for you," says {me}, and leaves the weapon where it is.
  - >-
    {me} is angry enough for bruises but not for funerals, and draws nothing.
  - >-
    For a moment it could become a killing matter. {me} lets the moment go by.
  - >-
    {me} remembers being armed, and with an effort forgets it again.

# These must suit an army, a ship and a fortress alike.
moment.muster:
  - >-
    The roll is called for {ours}, and most of the names are answered by somebody.
  - >-
    A drum is beaten for {ours}, and a great many dinners are left half eaten.
  - >-
    Helmets are served out for {ours}, and a brisk trade begins in sizes.
  - >-
    Somebody with a loud voice goes round {ours}, telling people to stand where they are standing.
  - >-
    A banner is raised over {ours}, and it is explained to everyone which one is theirs.

moment.arm:
  - >-
    Heavy pieces are dragged up for {ours}, with much advice from those not pulling.
  - >-
    A delivery comes for {ours}, under canvas, and sinks to the axles while being signed for.
  - >-
    New engines of war are issued to {ours}, along with one person who knows which end is which.
  - >-
    Something very large is added to the strength of {ours}, and has a pet name by evening.
  - >-
    Shot is stacked in neat heaps for {ours}, and confidence rises with the heaps.

# {ours} is the fortress.
moment.breach.fight_on:
  - >-
    What is left of the garrison climbs into the gap in {ours} and stands where the wall did.
  - >-
    Terms are offered to {ours}. The answer comes back wrapped round a piece of the battlements.
  - >-
    Tables, doors and a cheese press go into the breach in {ours}, and the defenders line up behind.
  - >-
    The flag is nailed to what remains of {ours}, and the hammer is kept handy.
  - >-
    A bell rings inside {ours}, and everyone who can still hear it goes to meet the visitors.

moment.breach.surrender:
  - >-
    The keys of {ours} are carried out on a cushion, through the hole.
  - >-
    A tablecloth rises slowly over {ours}, with the marks of breakfast still on it.
  - >-
    The garrison files out of {ours}, grey with dust, and stacks its arms with something like
    relief.
  - >-
    The commander of {ours} measures the breach, counts the defenders, and asks who takes
    surrenders.
  - >-
    There is no longer a wall on either side, but the gates of {ours} are opened anyway, as a matter
    of form.

# {me} is on a sinking ship.
moment.wreck.swim:
  - >-
    {me} takes a bearing on the land, holds {me.his} nose, and leaves the ship shortly before it
    leaves {me.him}.
  - >-
    "It does not look far," says {me}, who knows that it does, and jumps.
  - >-
    {me} waits until the rail is level with the sea, and steps off as if from a kerb.
  - >-
    Offered a choice between the enemy and the water, {me} finds the water better company.
  - >-
    {me} goes over the side in a flat, loud dive, and starts swimming.

moment.wreck.surrender:
  - >-
    {me} looks at the sea, looks at the enemy's boat, and waves politely to the boat.
  - >-
    "I surrender," calls {me}, from the last dry part of the ship, "and I should be glad if you
    would hurry."
  - >-
    With the water at {me.his} knees, {me} decides that prisons are at least mostly above the
    surface.
  - >-
    {me} climbs what is left of the mast and gives {me.himself} up from there.
  - >-
    A rope comes across from the enemy, and {me} takes it, knowing what it will be used for next.
