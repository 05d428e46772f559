# A reply: `opening`, a `gesture` that suits any mood, and `speech` in one mood. What was said to the NPC may be a
# question, a request or news, so the speech offers a lead, a price or a refusal, and never a fact of the GM's plot.
opening:
  any: |
    You try {asked} on {subject}, and wait.
    There is a pause while you watch {subject} take in {asked}.
    With {asked} you get the whole attention of {subject}.
    You have hardly got {asked} out before you see a change come over {subject}.
    It is clear that you are not the first to bring {asked} to {subject}.
    You leave {asked} lying in front of {subject}, like a coin on a counter.
    For a moment you cannot tell what effect you have had on {subject} with {asked}.
    You have to repeat {asked} before getting anything from {subject}.
    You catch {subject} off guard with {asked}.
    At {asked} you get a long look from {subject}.
    You seem, with {asked}, to have touched {subject} on a known spot.
    A short silence follows {asked}, and it belongs to {subject}.
    You can almost hear {subject} turning over {asked}.
    You slip {asked} into the conversation, but not past {subject}.
    You pick your moment, and address {asked} to {subject}.
    Somebody nearby stops work to hear what you will get from {subject} for {asked}.
    You see {subject} weigh {asked} against the look of you.
    It takes no more than {asked} to bring {subject} to a halt.
    You had thought {asked} harmless enough, until you saw the effect on {subject}.
    An answer to {asked} can be seen on its way up through {subject}.
    You put {asked} to {subject}, as lightly as you can.
gesture:
  any: |
    {he} look{s} to see who else is in earshot.
    {he} put{s} down what {he} {was|were} holding.
    {he} rub{s} at an old scar.
    {he} draw{s} a long breath through the nose.
    {he} turn{s} a ring round, and then turn{s} it back.
    {he} pick{s} a thread from one sleeve, and examine{s} it.
    {he} come{s} half a step nearer.
    {he} wait{s} for some footsteps to go by.
    {he} fold{s} {his} arms.
    {he} begin{s} to say one thing, and change{s} it for another.
    {his} voice, when it comes, is lower than before.
    {he} finish{es} chewing first.
    {he} stud{ies|y} each of you in turn, and settle{s} on one.
    {his} fingers drum twice and stop.
    {he} shut{s} {his} eyes briefly, like someone adding up.
    {he} shift{s} to have something solid at {his} back.
    {he} make{s} a small noise that may be a laugh.
    {he} touch{es} a pocket, as if to be sure of something.
    {he} scrape{s} a mark on the ground with one heel, and rub{s} it out.
    {he} speak{s} slowly, so as not to have to do it again.
  arms: |
    {he} hook{s} both thumbs in {his} sword belt.
    {he} check{s} that no superior is in sight.
    {he} ease{s} a strap that has been chafing since the last war.
    {he} answer{s} to the front, as if on parade.
    {he} tr{ies|y} an edge with {his} thumb.
    {he} shift{s} to the other foot, which is the day's main event.
  trade: |
    {he} close{s} an account book on one finger.
    {he} move{s} a coin from one pile to another.
    {he} work{s} out what you are worth, with interest.
    {he} stead{ies|y} the pan of a small pair of scales.
    {he} draw{s} {his} purse strings a little tighter.
    {he} add{s} a line to a column, and rule{s} it off.
  office: |
    {he} square{s} some papers that were square already.
    {he} wipe{s} a pen and lay{s} it down.
    {he} look{s} for you in a register.
    {he} breathe{s} on a seal, and polish{es} it.
    {he} turn{s} a document face downward.
    {he} adjust{s} {his} badge of office.
  rogue: |
    {he} answer{s} without moving {his} lips.
    A coin walks across {his} knuckles and is not seen again.
    {he} check{s} both ways out.
    {he} draw{s} you into the nearest shadow, as into a parlour.
    {he} clean{s} {his} nails with something meant for locks.
    {he} make{s} a small sign to somebody whom you had not noticed.
  rank: |
    {he} remove{s} a glove, one finger at a time.
    {he} send{s} an attendant out of hearing.
    {he} raise{s} an eyebrow that has been in the family for centuries.
    {he} decide{s}, on this occasion, to answer in person.
    {he} consult{s} {his} signet ring.
    {he} allow{s} you to go on standing.
  learning: |
    {he} mark{s} {his} place with a finger.
    {he} polish{es} a lens, and look{s} at you through it.
    {he} put{s} the stopper back in something.
    {he} correct{s} your grammar under {his} breath.
    {he} make{s} a note, in a script of {his} own.
    {he} come{s} back from a long way inside a calculation.
  faith: |
    {he} listen{s} for a moment to somebody else.
    {he} move{s} one bead along a string.
    {he} make{s} a sign in the air, for you or against you.
    {he} drop{s} a pinch of salt, and watch{es} how it falls.
    {he} look{s} upward, as one does to a colleague.
    {he} finish{es} a prayer, with some cuts.
  sea: |
    {he} spit{s}, to leeward.
    {he} finish{es} a splice and bite{s} off the end.
    {he} squint{s} at you as at a doubtful coast.
    {he} touch{es} iron for luck.
    {he} shift{s} a quid from port to starboard.
    {he} brace{s} {his} feet for weather.
  toil: |
    {he} straighten{s} up, by stages.
    {he} lean{s} on the handle of something.
    {he} wipe{s} both hands down {his} front.
    {he} give{s} it as long as {he} would give a sick cow.
    {he} knock{s} the dirt off one boot against the other.
    {he} inspect{s} a blister.
  house: |
    {he} {goes|go} on wiping the same mug.
    {he} throw{s} a cloth over one shoulder.
    {he} shout{s} something towards the kitchen, and turn{s} back.
    {he} sort{s} through {his} keys.
    {he} sweep{s} some crumbs into one hand, and keep{s} them.
    {he} count{s} the spoons without looking down.
  aeg: |
    {he} lower{s} {his} voice to what the Aeg consider a murmur.
    {he} scratch{es} {his} back with an axe.
    {he} bend{s} down to your level, which takes a moment.
  mund: |
    {he} consider{s} whether honour is involved.
    {he} draw{s} up to {his} full Mund height.
    {he} settle{s} privately what rank to suppose you.
  hai: |
    {he} smile{s}, which in Hai commits nobody.
    {he} take{s} your arm, in the Hai way, and with it your pulse.
    {he} spread{s} both hands to show how little is in them.
  ythan: |
    {he} turn{s} over a small Ythan sandglass.
    {he} sniff{s} at a phial, and seem{s} the steadier for it.
    {he} chalk{s} a figure on a pocket slate.
  makean: |
    {he} let{s} the weights of {his} bolas click together.
    {he} suck{s} a gold tooth.
    {he} look{s} to see what you have that is portable.
  oretean: |
    {he} make{s} sure that nothing is being written down.
    {he} put{s} {his} fingertips together, like counsel.
    {he} file{s} your exact words away for use in court.
  vendjomois: |
    {he} open{s} a fan that cost more than your horse.
    {he} select{s} a sugared almond.
    {he} rouse{s} to the effort of addressing a provincial.
  aprinian: |
    {he} divide{s} the matter mentally into three heads.
    {he} allow{s} the Aprinian interval for second thoughts.
    {he} check{s} something in a pocket notebook.
  dwarf: |
    {he} grunt{s}, and there is no charge for that.
    {he} glare{s} up at you as if your height were an affectation.
    {he} test{s} a file against {his} thumbnail.
  troll: |
    {he} think{s}, and you can hear it.
    {he} put{s} down a boulder.
    A little earth falls from {his} brow.
  goblin: |
    {he} hop{s} from foot to foot.
    {he} take{s} something out of {his} ear and save{s} it.
    {his} nose works busily.
  ogre: |
    {he} take{s} a bone out of {his} mouth.
    {he} breathe{s} on you, and it is mutton.
    {he} pat{s} {his} stomach to quiet it.
speech:
  friendly: |
    "I was hoping that somebody would bring that up. Sit down, and I will start at the part that matters."
    "For you, anything within reason, and I am not strict about reason."
    "You want my cousin for that. Say that I sent you, and stand clear of the dog."
    "I will do what I can, and if it goes well you might mention my name."
    "You are the first to come to me civilly, so you shall have what the others did not."
    "Come back after dark, by the side way. I will have something to show you."
    "Put your money away. One day I shall want a favour, and it will be a heavy one."
    "I know only half of that business, but you are welcome to the half."
    "I had better take you myself, for you would never find the door."
    "That has been on my mind for a week, and it is a relief to have it on somebody else's."
    "I will help, and gladly. It will annoy someone whom I have long wished to annoy."
    "Have something to eat first. Nobody should go into that on an empty stomach."
    "I kept a note of all that, in case anyone honest came along, and you are near enough."
    "You did right to come to me. Two people here would have sold you for it, and I will point them out."
    "Give me until morning. People say things in front of me."
    "Take this token, and show it if you are stopped. I should like it back, with or without you."
    "I am with you, so long as I am home by supper."
    "You remind me of someone I was fond of. Let us see if it can end better this time."
    "I am not supposed to, which has never yet been a difficulty."
    "Tell me what you have so far, and I will tell you which part is the lie."
  wary: |
    "That depends on who sent you, and I shall know if you pick the wrong name."
    "You are the second lot today. What did you do with the first?"
    "I may have something to say to that, when I have seen the colour of your money."
    "One of you may stay and talk. The large one waits over there."
    "Bring me somebody I know who will say that they know you."
    "Suppose that I could help. What happens to me afterwards?"
    "You go first, and if it agrees with what I have heard, we shall see."
    "Not here. There is a pump behind the tannery, and it is noisy."
    "I have a family, and I should like to go on being tired of them."
    "Leave something with me that you would come back for, and then we can talk."
    "Why me, out of everybody? Take your time."
    "I will go as far as nodding. You must do the words."
    "The last person I obliged in that line has not been seen since the thaw."
    "Show me your hands. Well, you have never been in the watch, at any rate."
    "Do a small thing for me first, and I shall watch how you do it."
    "I will hear the rest, but I have agreed to nothing by listening."
    "Who else knows that you have come to me?"
    "Swear that my name stays out of it, and by something that you believe in."
    "That is either very innocent or very clever, and I should like a night to decide."
    "You may have one answer for nothing, so think whether that is the one you want."
  hostile: |
    "I am going to count to ten, and I am known to skip."
    "Say that once more, so that my friends behind you can hear it."
    "I would not help you out of a well."
    "You have a nerve, after what your sort did here last spring."
    "There is a reward for people who come to me with that. I had been wondering how to pay for the roof."
    "No. If you would like it louder, that can be arranged."
    "I shall remember your faces, and I shall be describing them within the hour."
    "That is my business, and I have buried people who took an interest in it."
    "You came in on your own feet. It is a good way to travel, and I should keep it up."
    "Tell whoever sent you to come in person, and to bring what is owed."
    "I have been threatened by experts, and you are wasting the memory."
    "For anyone else there would be a price. For you there is not."
    "You have until sunset to be a story that I tell."
    "I know what you are after, and I have already sent word ahead."
    "Is that all? I was told that you were dangerous, and I put off my dinner."
    "Apologise, and I will think about letting that have been a joke."
    "I had no view on the matter until now. From today I am against you."
    "Try the river. Go on trying until it is over your head."
    "Every word from here on costs you a tooth, so be concise."
    "Nobody here will give you anything else, for I shall be going round to see to it."
  evasive: |
    "I was away that week. Which week did you say?"
    "That is really a matter for my partner, who is at sea."
    "People say all sorts of things. Have you tried the eels here?"
    "I could not tell you, and certainly not about the cellar."
    "It is a great pity that you did not come yesterday."
    "In a sense, yes, and in a more binding sense, no."
    "I have a wretched memory. It has been known to respond to silver."
    "You must be thinking of someone else of the same name and appearance."
    "I should love to go into that, but I believe that I can smell burning."
    "There were some papers on the subject, but we have had mice."
    "Leave it with me, and on no account come back to see how it is going."
    "Who can say? Not the ferryman, so there is no use in your going to him."
    "That is just what I have always wondered myself. What do you think?"
    "It was all settled long ago, and nobody was to blame, least of all me."
    "I only hold the keys. I make a point of not knowing what they open."
    "My grandmother had a saying about that, and it will come to me after you have gone."
    "I would not put it in those words, or in any others."
    "Certainly, certainly, as soon as the festival is over. No date has been fixed for it."
    "This is my deaf side, and the other is not what it was."
    "I have already told the other gentleman everything that we agreed."
