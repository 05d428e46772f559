# An entrance: `opening`, a `look`, and `speech`. A beast has `opening` and a line of `beast.yaml`.
# The subject may be several people, so it never governs a verb.
opening:
  any: |
    Heads turn, and the cause is {subject}.
    There is a step behind you, and it belongs to {subject}.
    You become aware of {subject}, and cannot say how long you have had the company.
    A way clears, without anyone's asking, for {subject}.
    Something falls over, some way off, and shortly afterwards you are joined by {subject}.
    The next thing to happen is {subject}.
    Somebody mutters a warning, too late, and you are face to face with {subject}.
    A shadow falls across the proceedings, followed by {subject}.
    You look up to find the way out occupied by {subject}.
    What you had taken for part of the background turns out to be {subject}.
    The talk thins and stops at the approach of {subject}.
    One or two people remember appointments at the sight of {subject}.
    You hear {subject} well before there is anything to see.
    From the one direction that nobody was watching, you are approached by {subject}.
    At the worst possible moment, you have a visit from {subject}.
    A dog gets up and leaves, making room for {subject}.
    It is a moment before you realise that you are being studied by {subject}.
    Nobody has sent for {subject}, but that has evidently been no obstacle.
    A disturbance in the distance draws nearer, and resolves itself into {subject}.
    You were just about to leave, but you had reckoned without {subject}.
    There is no announcement, only a short silence with {subject} at the end of it.
look:
  any: |
    {he} {is|are} muddy to the knee on one side only.
    {his} clothes were made for somebody richer and a little shorter.
    {he} {has|have} been running, and {is|are} taking trouble not to show it.
    {he} look{s} at your boots first, your hands second and your faces last.
    {he} {carries|carry} a parcel, and never once let{s} it touch anything.
    One of {his} sleeves has been lately and badly sewn back on.
    {he} smell{s} of smoke, and not the kind that comes from cooking.
    {he} {has|have} the stillness of long practice at waiting outside doors.
    {he} {is|are} dressed for a different climate, and blame{s} this one.
    {he} finish{es} an apple, core and all, before taking any further notice of you.
    {he} wear{s} mourning, very new, and seem{s} to be bearing up.
    There is a pale band on one of {his} fingers, where a ring was until today.
    {he} {has|have} not slept, and {has|have} got past wanting to.
    {he} stop{s} just beyond the reach of a sword, without appearing to measure.
    {he} smile{s} readily, and it makes no difference to the eyes.
    {he} glance{s} behind {him} twice, the second time for longer.
    {he} {is|are} wet through, and offer{s} no explanation.
    {he} walk{s} with a limp, which changes sides.
    Something under {his} cloak clinks, and is hushed.
    {he} compare{s} you with something written on {his} cuff.
  arms: |
    {his} gear is shabby everywhere but at the edges.
    {he} stand{s} as if there were a gate behind {him}.
    {he} count{s} your weapons, and get{s} the right answer, including that one.
    The badge on {his} coat has been sewn over the stitch marks of two others.
    {he} halt{s} with a stamp, from habit, and look{s} annoyed about it.
    {he} smell{s} of oil, wet leather and barrack soup.
    There is a dent in {his} armour that has been polished round with some pride.
    {he} move{s} a little to one side, so as to have the light in your eyes.
  trade: |
    {he} price{s} your whole party at a glance, and round{s} down.
    {his} cloak is plain outside and lined with marten.
    {he} wear{s} a small pair of scales where another might wear a dagger.
    {his} fingers move slightly all the time, carrying the tens.
    {he} {has|have} a thin purse on show, and a list to one side from the other.
    {he} feel{s} the cloth of the nearest sleeve before greeting its owner.
    An account book hangs at {his} belt, with a lock on it.
    {he} wear{s} the brave look of the nearly ruined, and several rubies.
  office: |
    {he} {is|are} inked to the second knuckle, and armed with a list.
    {his} chain of office has worn a shine on the cloth beneath.
    {he} regard{s} you as so many spaces not yet filled in.
    {he} {carries|carry} a seal in a little bag, as others carry a cosh.
    {he} note{s} the time before doing anything else.
    Red tape trails from one of {his} pockets, with a key on the end.
    {he} {has|have} the pallor that comes of being right indoors.
    {he} unroll{s} a paper, and a good deal of it reaches the ground.
  rogue: |
    {his} boots make no noise at all, and have been paid to.
    {he} {has|have} the frank, open look that takes years to learn.
    {he} find{s} the other way out with one glance, and stand{s} near it.
    {his} coat hangs as though it had more pockets than cloth.
    {he} keep{s} {his} hands where you can see them, rather pointedly.
    {his} hair is a different colour at the roots, and on the notices.
    There is lampblack behind {his} ears, where the washing missed.
    {he} brush{es} against somebody in passing, and apologise{s} beautifully.
  rank: |
    {he} let{s} fall a cloak without looking, and somebody catches it.
    {he} {has|have} the family profile, and present{s} it.
    {his} gloves are white, and have never been asked to do anything.
    {he} address{es} a point slightly above the tallest of you.
    {his} jewels are magnificent, and about half of them are still real.
    {he} pause{s} for the bowing, and allow{s} it plenty of time.
    {he} {is|are} dressed as a commoner, by a very good tailor.
    A servant follows {him} with a folding chair and a hunted look.
  learning: |
    {he} {is|are} keeping a place in a book with a smaller book.
    {his} eyebrows are at different stages of growing back.
    {he} look{s} at you as at an interesting symptom.
    {his} cuffs are covered in figures, and the sum goes on up the arm.
    Small bottles chime about {his} person at every step.
    {he} {has|have} one pair of spectacles on, and another pushed up and forgotten.
    {he} smell{s} of vinegar, sulphur and old bindings.
    {he} finish{es} writing a sentence, and underline{s} part of it.
  faith: |
    {he} {is|are} hung about with charms, some of them against the others.
    {he} nod{s} to each of you, and to one more.
    {his} feet are bare, and have come a long way.
    {he} bring{s} a smell of cold incense and wet wool.
    {he} look{s} at you with a sorrow that seems to be well informed.
    {his} lips are moving, and pause as if for replies.
    There is ash on {his} hands and candle wax all down one side.
    {he} step{s} carefully over something that is not there.
  sea: |
    {he} walk{s} as if the ground might try something.
    Salt has dried in white lines on {his} coat, like a record of tides.
    {he} glance{s} upward for the weather before looking at anybody.
    {his} arms are tattooed with ships, and most have been crossed out.
    {he} smell{s} of tar, and {is|are} evidently used to being heard in a gale.
    {he} wear{s} the price of a funeral in one ear.
    {his} fingers tie and untie a bit of cord without being told.
    {he} {has|have} a sea bag with somebody else's name on it.
  toil: |
    {his} hands look as if they had been used to make the tools.
    {he} wipe{s} {his} boots at length, though it is too late.
    {he} {is|are} wearing {his} best clothes, as one wears a splint.
    {he} set{s} down a sack with one hand, and you feel it through your feet.
    {he} {has|have} been up since long before you, and it is in {his} manner.
    There is straw on {his} back and a grievance on {his} mind.
    {he} tr{ies|y} the nearest piece of workmanship with a thumb, and sigh{s}.
    {he} come{s} on at the pace of a loaded ox, and would be as easy to stop.
  house: |
    {he} {is|are} drying {his} hands on a cloth that can only be making them worse.
    {he} {carries|carry} more keys than there can be doors.
    {he} look{s} you over for what you are likely to break.
    {his} apron gives the whole week's bill of fare.
    {he} straighten{s} something in passing, and pocket{s} something else.
    {he} {has|have} one ear red from a keyhole.
    {he} {is|are} floured to the elbow, and holding a ladle like a mace.
    {he} wear{s} a smile of welcome that has been up since dawn.
  aeg: |
    {he} {is|are} built on the Aeg scale, and armed as if for a small war or a short walk.
    {his} furs are Aeg work, and everything else was recently somebody's.
    {he} duck{s} from habit, as the Aeg do in the south, even with nothing overhead.
  mund: |
    {he} {carries|carry} {his} chin at the Mund angle, at which one sees only equals.
    A Mund crest is worked on {his} collar, {his} cuffs and {his} handkerchief.
    {he} give{s} you a Mund bow, measured to the inch, and it is not many inches.
  hai: |
    {he} {is|are} delighted to see you, in the Hai manner, pending further information.
    {his} Hai silks are bright, and cut for running.
    {he} bring{s} a small Hai gift, of the sort that will need returning with interest.
  ythan: |
    {he} wear{s} an Ythan belt of little stoppered tubes, one of them empty.
    {his} fingertips are stained the Ythan green.
    {he} consult{s} some Ythan instrument, and tap{s} it, and look{s} at you again.
  makean: |
    {he} wear{s} Makean bolas for a belt, and the finery of several owners.
    {he} look{s} you over in the Makean way, by weight.
    {his} grin is Makean, and a fair part of it is gold.
  oretean: |
    {he} wear{s} Oretean grey, with the corner of a writ showing like a handkerchief.
    {he} {has|have} brought a witness, as Oreteans do, who stands a little way off.
    {he} incline{s} an Oretean inch, admitting nothing.
  vendjomois: |
    {he} {has|have} on enough Vendjomois silk to rig a small boat.
    {he} hold{s} a Vendjomois pomander between {him} and the provinces.
    {his} rings are Vendjomois, and make it difficult to close the hand.
  aprinian: |
    {he} wear{s} the sensible Aprinian coat, with a pocket for each eventuality.
    {he} test{s} the footing before trusting it, like a good Aprinian.
    {he} {has|have} an Aprinian notebook, in which you are already a heading.
  dwarf: |
    {he} {is|are} about as broad as high, and scowling in both directions.
    {his} rates are stamped on a dwarven brass plate, worn at the neck.
    {he} {has|have} dwarven tools in a roll, and count{s} them after passing you.
  troll: |
    There is moss on {his} north side.
    {he} {goes|go} on arriving for some time, as trolls do.
    A wren is nesting somewhere about {him}, and has not been noticed.
  goblin: |
    The goblin musk reaches you first, and makes your eyes run.
    {he} {is|are} wearing a stolen pudding cloth, with dignity.
    {he} keep{s} low, and {is|are} somehow nearer each time you blink.
  ogre: |
    {he} {is|are} picking {his} teeth with part of a gate.
    {his} stomach speaks first, at some length.
    {he} wear{s} a tablecloth tucked in at the neck, in readiness.
speech:
  any: |
    "Which of you is in charge, or has it not come to that?"
    "You are not what was described, but you will have to do."
    "If anybody asks, I have been here an hour."
    "I believe that you have something of mine."
    "Go on with what you were saying, since it was about me."
    "I have good news and a bill."
    "Before you hear it from anyone else, it was already on fire."
    "How many of you can swim?"
    "I was told to give this to the honest one."
    "You have been followed since the morning, and I should know."
    "I need somebody with no reputation to lose."
    "Don't get up, and don't look to your left."
    "We have an enemy in common, and I thought that we might share the cost."
    "Whatever you have been offered, I should like to hear the figure."
    "I knew the last people who tried what you are about to."
    "You will not remember me, and I have been counting on it."
    "I can spare you until that bell rings."
    "One of you dropped this, at the scene."
    "I have come to apologise in advance."
    "Is it true that you will go anywhere?"
  arms: |
    "I have orders about you, and they can be read two ways."
    "Nobody is in trouble yet."
    "You can walk there or be carried, and it is uphill."
    "I am short of four volunteers."
    "Who owns the horse, and who owned it yesterday?"
  trade: |
    "I have bought a debt, and I find that you come with it."
    "I am not selling anything, so you may as well look."
    "What would you say to a tenth share and no questions?"
    "I have forty crates that need to be somewhere else by morning."
    "Name a price, so that we can both laugh and begin."
  office: |
    "There is an irregularity, and it appears to be you."
    "According to my records, you were hanged in the spring."
    "This is only a formality, so bring a blanket."
    "I am not here officially, which costs a little more."
    "Who gave you leave to be standing there?"
  rogue: |
    "Here is your purse back, and now you know that I am good."
    "I know a way in, and I am looking for someone who knows a way out."
    "You never saw me, and I can pay for it."
    "Would any of you be about the size of a small window?"
    "It fell off a cart, and the cart is also for sale."
  rank: |
    "You may be useful, I am told."
    "I require something stolen back, and I do not wish to hear the word."
    "Somebody tell these people who I am."
    "I am travelling unrecognised, and you will kneel accordingly."
    "My relations will make you an offer, and you will bring it to me."
  learning: |
    "Has any of you drunk from the well, and how do you feel?"
    "I need a specimen fetched, and it may not wish to come."
    "Hold this level, and tell me if it gets warm."
    "The map is wrong, and I can prove it if someone will go first."
    "I have made a small error, about so high, and it has got out."
  faith: |
    "I dreamed of you, though there were more of you at the start."
    "I have a message from someone whom you buried."
    "The signs said to ask the first sinners that I met."
    "Something has been taken from the shrine, and it will want to come home."
    "I should not go by water this week."
  sea: |
    "We sail on the ebb, and I am not asking why you want to."
    "I have seen a ship that I watched go down."
    "Which of you can read a chart with a bite out of it?"
    "There is a thing in our hold that was not loaded."
    "I want hands, and I am not particular what they have been in."
  toil: |
    "I have dug something up, and I want it taken away."
    "Somebody is going to pay for that fence."
    "We have had a collection, and it comes to nine silver and a ham."
    "It took the dog last night, and the kennel."
    "They say that you sort things out, and I have a thing."
  house: |
    "Somebody has been through your bags, and it was not me this time."
    "The gentleman upstairs has not rung since the day before yesterday."
    "Your bill has been paid, and I should worry about that."
    "I don't listen, but you ought to know what I heard."
    "There is a person asking for you at the back, with a sack."
