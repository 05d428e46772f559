ploys:
  - id: wisdom-changed-places
    claim: >-
      "The old schools had a cure for this," says {me}. "We change places. You argue my side as well
      as you can, and I shall argue yours."
    doubt:
      weak: >-
        "Do I have to do the voice?" says {me}, already walking round.
      strong: >-
        "Gladly," says {me}. "It will be a rest to have so little to say."
    press:
      weak: >-
        {me} opens for the other side, and is so persuasive that it seems best to stop and have a
        cough.
      strong: >-
        {me} states {you}'s case fairly, fully and with every ornament it will bear. This takes one
        breath, and there is some left over.
    waver:
      weak: >-
        "There was more to it when I had it," says {me}, looking about on {ground}.
      strong: >-
        "Anything sounds thin in a borrowed mouth," says {me}. "I shall want mine back in the
        condition I lent it."
    proof: >-
      {me} lets {you} speak for ten minutes, with rising conviction and gestures. "Thank you. Now,
      shall we change back?"
    surrender: >-
      "I would rather not," says {me}. "It is so much more comfortable over here. Consider my old
      side abandoned, and have it your way."

  - id: wisdom-widow-and-goose
    claim: >-
      "This was all decided long ago," says {me}, "in the matter of the widow's goose. The facts are
      identical, if you will allow yourself to be the goose."
    doubt:
      weak: >-
        "I don't see why I should be the goose," says {me}. "Was there nobody else in it?"
      strong: >-
        "There is always a case the other way," says {me}. "I expect the goose appealed."
    press:
      weak: >-
        "It may have been a duck," says {me}. "The page had been used to wrap something."
      strong: >-
        "It went before three courts," says {me}, "and each found that standing one's ground and
        making a loud noise is not an argument."
    waver:
      weak: >-
        "I am nothing like a goose," says {me}, with neck outstretched and a distinct hiss.
      strong: >-
        "Old judges, and a dead bird," says {me}. "Show me one particular in which it touches me."
    proof: >-
      {me} recites the losing plea from the record. It is what {you} has been saying, word for word.
      "Judgement was in September. The goose was in December."
    surrender: >-
      {me} is silent for a moment, out of fellow feeling. "I should like to give in, while it is
      still September."

  - id: wisdom-blind-statute
    claim: >-
      "You shall make the law yourself," says {me}. "Any rule you like for cases such as ours. Only
      I choose afterwards which of us is which."
    doubt:
      weak: >-
        "Any rule I like?" says {me}, who has stopped listening at the good part.
      strong: >-
        "I know that one," says {me}. "It is how we used to cut cake, and I still got the larger
        piece."
    press:
      weak: >-
        "It is a well-known principle," says {me}. "It has a name. It begins with a sort of 'm'."
      strong: >-
        "Take your time," says {me}. "Be as harsh as you please with the other fellow. I only ask
        you to picture the boots from inside."
    waver:
      weak: >-
        "Whereas," says {me}, and stops. "Could the rule mention me by name?"
      strong: >-
        "Then I shall draft it so that both parties are wretched," says {me}. "That is how real laws
        are made."
    proof: >-
      {me} hears the statute through three drafts, each kinder than the last. "Admirable. I shan't
      even change places. That is what I proposed at the start."
    surrender: >-
      {me} goes over it for a loophole, but it has been too well made. "I submit. One can't go
      breaking one's own laws the first day."

  - id: wisdom-and-then
    claim: >-
      "Let us suppose that you win," says {me}, settling against {prop} like someone with the whole
      afternoon free. "And then what?"
    doubt:
      weak: >-
        "Then I shall have won," says {me}. "And then, well. There will be that."
      strong: >-
        "Then I shall have my supper," says {me}, "and sleep extremely well. I have thought it
        through as far as breakfast."
    press:
      weak: >-
        "And then what?" says {me}. "No, I have said that. And what then?"
      strong: >-
        "And word gets round that you are someone who wins these things," says {me}, "so the next
        one comes better prepared, and brings a cousin. And then?"
    waver:
      weak: >-
        "I suppose I should have to move," says {me}. "Somewhere with a wall."
      strong: >-
        "And then I grow old and die," says {me}, "as I believe is also the case if I lose."
    proof: >-
      {me} leads {you} gently through forty years of consequences. "And at the end of it all you
      would like some peace and quiet. You could have that by teatime."
    surrender: >-
      "It does seem a long way round," says {me}, who feels about ninety. "Take the point. I am too
      old for it."

  - id: wisdom-one-definition
    claim: >-
      "Before we go on," says {me}, "I take it that you think your side of this is fair. I am sure
      we shall agree, once you have told me what the word means."
    doubt:
      weak: >-
        "Everybody knows what it means," says {me}. "It means, you know. Fair."
      strong: >-
        "It means that everyone gets what is due," says {me}, "and you may chew on that as long as
        you like."
    press:
      weak: >-
        "Ah, but what do we mean by 'means'?" says {me}, and is horrified to find that no one is
        going to say.
      strong: >-
        "Then was it fair the last time you were caught at something?" asks {me}. "Or did you feel
        that there were special circumstances?"
    waver:
      weak: >-
        "It is a kind of feeling," says {me}, making a shape in the air. "Roundish."
      strong: >-
        "I can't define a wasp either," says {me}, "but I know when I have sat on one."
    proof: >-
      {me} lays all the attempts side by side. "The only meaning that fits every case is 'pleasant
      for me'. Would you try your argument again, with that put in?"
    surrender: >-
      {me} tries it over silently, and winces. "No, I can't go about saying that. You win. I used to
      be fond of that word."

  - id: wisdom-burden-of-proof
    claim: >-
      "In law, whoever asserts a thing must carry the burden of proving it," says {me}. "For
      clearness, let {prop} be the burden. Do you assert that you are right?"
    doubt:
      weak: >-
        "I do," says {me}, and has taken hold of it before thinking to ask why.
      strong: >-
        "You assert that I am wrong," says {me}. "It seems to me that you should take the other
        end."
    press:
      weak: >-
        "The burden may also shift," says {me}, and gives it a push. It does not.
      strong: >-
        "I assert nothing whatever," says {me}, hands behind back. "I merely wonder. Wondering has
        been held to weigh nothing at all."
    waver:
      weak: >-
        "Could I assert just part of it?" says {me}, who has got one side an inch off {ground}.
      strong: >-
        "Then I shall wonder too," says {me}, "and we can both stand here until one of us is
        hungry."
    proof: >-
      "The case stays with me until it is lifted," says {me}. "You have only to prove every word,
      with witnesses. Bend at the knees."
    surrender: >-
      {me} heaves, turns a deep plum colour, and thinks about where the witnesses would come from.
      "Not proven. I give up my case, and rest my back."

  - id: wisdom-plain-words
    claim: >-
      {me} beckons to {bystander}. "Here is someone who knows nothing about it. A sound case can be
      put to anyone in plain words. Do go first."
    doubt:
      weak: >-
        "Well, it is rather complicated," says {me}. "One has to go back to my grandfather."
      strong: >-
        "A sound case can also be put to a sheep," says {me}, "and with the same legal effect."
    press:
      weak: >-
        "I shall be simplicity itself," says {me}, "prolegomenally speaking." The listener begins to
        edge away.
      strong: >-
        {me} gives the other side in nine short words. The listener nods, as at news of rain, and
        turns expectantly to {you}.
    waver:
      weak: >-
        "Imagine that this hat is me," says {me}, "only earlier, and with more reason."
      strong: >-
        "Short is easy," says {me}. "'Stop, thief' is short, and it is shouted after all sorts of
        people."
    proof: >-
      {me} lets the explanation run its course. The listener thinks it over, and asks, "But why?"
      and {me} says, "Yes, that is where I had got to."
    surrender: >-
      {me} opens {me.his} mouth, and for the first time hears the question. "Do you know, I have no
      idea. Have it your way."

  - id: wisdom-inch-by-inch
    claim: >-
      {me} sets a heel on {ground}. "Here is your opinion, and over there is mine. Would it be a
      different opinion if you moved it by one hair?"
    doubt:
      weak: >-
        "Not by a hair," says {me}. "I hope I am not petty about a hair."
      strong: >-
        "No," says {me}, "and one hair does not make a beard, and yet I have seen beards."
    press:
      weak: >-
        "And by another hair?" says {me}, and loses the place, and has to go back to the first.
      strong: >-
        "Then show me the exact spot where you would stop being right," says {me}, "and tell me what
        is wrong with the spot beside it."
    waver:
      weak: >-
        "About here," says {me}, shuffling. "Or here. That's much the same. Here is all right too."
      strong: >-
        "I can't tell you the instant when dusk falls," says {me}, "but I generally manage to light
        the lamp."
    proof: >-
      {me} obtains two hundred small and reasonable admissions, moving the heel each time. "Now,
      which of those would you like back? You must say why."
    surrender: >-
      {me} looks at the long way behind, every step of it sensible. "None. I agree with you.
      Apparently I always have."

  - id: wisdom-three-reasons
    claim: >-
      "I should not like to overrule you on one reason alone," says {me}, holding up three fingers.
      "Have you any more? Let me have them all."
    doubt:
      weak: >-
        "Dozens," says {me}, and can be seen hurriedly making some more.
      strong: >-
        "One good one is enough," says {me}. "But since you ask, I have three, and any of them would
        stop a cart."
    press:
      weak: >-
        "I shall remember them as we go," says {me}. "What was the first? And which finger was it?"
      strong: >-
        "Excellent. Don't hold back," says {me}. "It is such a help when people go on talking."
    waver:
      weak: >-
        "And besides, it is the wrong day for it," adds {me}, who cannot now find the way to stop.
      strong: >-
        "I observe that you are counting," says {me}, "as people do when they have nothing to
        answer."
    proof: >-
      {me} folds the fingers down. "The matter is too small to discuss, too grave to yield, and has
      not arisen. I can accept any one. Which two will you do without?"
    surrender: >-
      {me} tries them in various pairs, like someone with three odd boots. "I withdraw the set. You
      win."

  - id: wisdom-empty-stomach
    claim: >-
      {me} listens to the end, and then asks, in the tone of a physician, "When did you last have
      something to eat?"
    doubt:
      weak: >-
        "What has that to do with it?" snaps {me}. "I really could not say. There may have been an
        apple."
      strong: >-
        "I am capable of opposing you on a full stomach," says {me}, "and look forward to showing
        it."
    press:
      weak: >-
        "The ancients placed the seat of error in the spleen," says {me}. "Or the knees. Somewhere
        low."
      strong: >-
        "A clerk once tabled the sentences of a great judge," says {me}. "Fines after breakfast,
        exile by noon. You have been at exile for some time."
    waver:
      weak: >-
        "It is a matter of principle," says {me}. Something under the coat contradicts this at
        length.
      strong: >-
        "By that reasoning," says {me}, "you are only calm because of a pie, and I need not attend
        to you either."
    proof: >-
      "Try this," says {me}. "Think of hot bread, with dripping. Now think of our dispute. Which of
      them made you want to cry?"
    surrender: >-
      {me} swallows. "I thought it was injustice. It felt just like injustice. Oh, settle it as you
      please, and say that again about the dripping."

  - id: wisdom-hat-at-arms-length
    claim: >-
      "Oblige me by holding a hat out at arm's length while we talk," says {me}. "Any hat. How heavy
      would you say it was?"
    doubt:
      weak: >-
        "It weighs nothing," says {me}, holding it out. "Is this a trick? Do I get it back?"
      strong: >-
        {me} extends the hat like a signpost. "I smell a parable. I warn you that I have outlasted
        several."
    press:
      weak: >-
        "Now, the hat stands for something," says {me}. "It will come to me. Keep it there."
      strong: >-
        {me} discusses the rainfall of the coastal provinces, month by month. "And how heavy now? I
        have put nothing in it."
    waver:
      weak: >-
        "Much the same," says {me}, whose hat has begun to quiver like a leaf. "Is it lined with
        something?"
      strong: >-
        {me} changes arms. "Your philosopher," comes the remark, "seems not to have noticed that
        people are issued with two."
    proof: >-
      {me} waits a further quarter of an hour. "A position is the same. Light to take up, and then
      you must hold it tomorrow, and all next year."
    surrender: >-
      {me} lets the arm fall, and the hat and the point go down together. "Oh, that is lovely. I
      give in. Why didn't I do it before?"

  - id: wisdom-name-the-evidence
    claim: >-
      "Tell me what would change your mind," says {me}. "Anything at all. If nothing could, it is
      only a habit, and I shall not trouble it with reasons."
    doubt:
      weak: >-
        "Nothing could," says {me} proudly, and then, "Wait. Something could. Give me a moment."
      strong: >-
        "Easily," says {me}. "Find one disinterested soul who thinks as you do. I shall not wait
        up."
    press:
      weak: >-
        "I could show you a diagram," says {me}, "if you would be swayed by a rather poor one."
      strong: >-
        "Set the mark as high as you like," says {me}, "so long as you leave it where you set it.
        That is all the difference between a thinker and a mule."
    waver:
      weak: >-
        "My mind is perfectly open," says {me}. "Lots of people have remarked on it. I just don't
        like things going in."
      strong: >-
        "And what would change yours?" says {me}. "I ask because I have never seen the door used in
        that direction."
    proof: >-
      {me} gets the terms fixed at one impartial opinion, lets {you} word the question, and puts it
      to {bystander}, who says, "Well, obviously," and nods at {me}.
    surrender: >-
      {me} looks longingly at the terms, which would be so easy to move. "No. I said it. Consider my
      mind changed, and be careful with it."

  - id: wisdom-rest-of-the-proverb
    claim: >-
      "You seem to be relying on the old saying, 'Stand fast and prosper,'" says {me}. "I wonder
      whether you have ever heard the whole of it."
    doubt:
      weak: >-
        "That is the whole of it," says {me}. "We had it on a cushion."
      strong: >-
        "I have a dozen more where that came from," says {me}, "and all on my side. 'The early
        bird,' for one."
    press:
      weak: >-
        "It goes on, 'tum-ti-tum, something, phosphor,'" says {me}. "It loses a little in the
        dialect."
      strong: >-
        "Most proverbs have been cropped," says {me}. "The one about the early bird continues, 'and
        so the cat knows when to call.' People will only embroider so much."
    waver:
      weak: >-
        "My grandmother lived by that saying," says {me}, and then, slowly, "She was never very well
        off."
      strong: >-
        "For every proverb there is another that says the opposite," says {me}. "That is how the old
        keep up their average."
    proof: >-
      {me} gives it in full, from the oldest manuscript. "'Stand fast and prosper, said the scythe
      to the barley.'"
    surrender: >-
      {me} thinks back over a whole life conducted on that advice. "Said the scythe. I believe I
      shall give way, if it's all the same to you."

  - id: wisdom-accidental-court
    claim: >-
      "By an unrepealed statute, two disputants, a witness and anything that can be thumped make a
      court," says {me}, and thumps {prop}. "We have been sitting for ten minutes."
    doubt:
      weak: >-
        "Nobody told me," says {me}, snatching off {me.his} hat. "Is it going well?"
      strong: >-
        "Then I object," says {me}, "to the bench, the venue and the furniture."
    press:
      weak: >-
        "Order," says {me}, thumping again, and spends the next part of the proceedings sucking a
        splinter.
      strong: >-
        "Your remarks are noted," says {me}, "and as you have addressed the court, you have
        recognised it. That is the first thing they teach."
    waver:
      weak: >-
        "I should like to call somebody," says {me}. "Anybody. Does it have to be about this?"
      strong: >-
        "In that case I appeal," says {me}, and walks round to the other side, and thumps that.
    proof: >-
      "The same statute gives judgement, without appeal, against whichever party first raised its
      voice," says {me}, very softly. "Do you wish to be heard?"
    surrender: >-
      "I have never raised my voice!" bellows {me}, and listens to it die away. "I submit to the
      court."

  - id: wisdom-four-squares
    claim: >-
      {me} traces a square on {ground} and quarters it. "Either you are right or wrong, and either
      you insist or give way. Come and stand in each."
    doubt:
      weak: >-
        "Which is the one where I am right?" says {me}, picking a way in. "It isn't very big."
      strong: >-
        "I have been to fairs," says {me}. "Whoever draws the squares goes home with the coconut."
    press:
      weak: >-
        "This one is where you are wrong and, no, that is the margin," says {me}. "You are standing
        on the explanation."
      strong: >-
        "Wrong and insisting, you are a fool," says {me}. "Right and insisting, a bore. Feel how
        cramped they both are."
    waver:
      weak: >-
        {me} stands with a foot in each of two squares. "Is there anything to be said for the line?"
      strong: >-
        "You have left out the square where I walk off the diagram," says {me}. "It is the large
        one, all round."
    proof: >-
      "Give way when wrong, and you are wise," says {me}. "Give way when right, and you are a saint.
      You need never even find out which."
    surrender: >-
      {me} checks the working, hops once to the left, and stays there. "I give way. I rather think I
      am the saint."

  - id: wisdom-law-from-memory
    people: aeg
    claim: >-
      "In Aegmund we do not write the law down, where anyone might burn it," says {me}. "I have it
      by heart. Our case comes near the end. 'Of whales.'"
    doubt:
      weak: >-
        "I didn't know the Aeg had laws," says {me}. "Are there many about whales?"
      strong: >-
        "I thought your law was that the larger party is right," says {me}. "Skip to our case."
    press:
      weak: >-
        "'If a whale,'" says {me}, and frowns. "'If a whale.' I was struck on the head the year we
        did whales."
      strong: >-
        "No skipping, and whoever interrupts sends it back to the start," says {me}. "That is why we
        have so few lawsuits. 'Of whales.'"
    waver:
      weak: >-
        "About how many whales are there?" asks {me} faintly, and is horrified to see {you} go back
        to the beginning.
      strong: >-
        "Recite away," says {me}, making {me.himself} comfortable. "I have been read to by an aunt."
    proof: >-
      {me} rolls on through whales, driftwood and the proper clubbing of guests. "That is the first
      of three winters. Or you may take my word for how it ends."
    surrender: >-
      "I take it," says {me}. "I give in gladly. It is a noble body of law, and I am sure that I am
      in the wrong somewhere in it."

  - id: wisdom-fairly-netted
    people: mund
    claim: >-
      "The heralds of Mund hold that an argument is a passage of arms," says {me}, "and follows the
      law of capture. I give you due notice that I carry a net."
    doubt:
      weak: >-
        "I don't see any net," says {me}, lifting each foot in turn.
      strong: >-
        "Your heralds also hold that it matters who goes in to dinner first," says {me}. "I shall
        risk it."
    press:
      weak: >-
        "It is a figurative net," says {me}. "There is a figurative hook as well. I have got them
        rather tangled."
      strong: >-
        "You have been warned, faced and allowed time to spit on your hands," says {me}. "I mention
        it so that nobody at Thieron can call the taking foul."
    waver:
      weak: >-
        "I should like to say that I was not ready," says {me}, "whenever it turns out to have
        been."
      strong: >-
        "Cast away," says {me}. "I have only to agree to nothing, and there is nothing to catch."
    proof: >-
      "Do you grant that a fair rule binds us both? Deny it, and you cannot complain of anything.
      Grant it, and I have eleven precedents." {me} draws in the cord.
    surrender: >-
      {me} tries one way out, then the other, and only gets further in. "Fairly taken. I yield. Do I
      say 'my liege', or is that extra?"

  - id: wisdom-two-villages
    people: hai
    claim: >-
      "We in Hai are raided by the Aeg in spring and the Mund in autumn," says {me}, "so we have
      made a study of losing. It is badly underrated."
    doubt:
      weak: >-
        "I have never really tried it," says {me}. "Not on purpose."
      strong: >-
        "Then you will be glad of the practice," says {me}, "and I should hate to stand in your
        way."
    press:
      weak: >-
        "One meets people," says {me}. "And it gets the cupboards cleared."
      strong: >-
        "One village of ours beat off a raid," says {me}. "It became famous. Now every young hero in
        the north has to go and try it."
    waver:
      weak: >-
        "I had always understood that winning was better," says {me}, "but I only had it from
        winners."
      strong: >-
        "If losing is such good business," says {me}, "I wonder at your letting me have it."
    proof: >-
      "The winner is watched, envied and visited again," says {me}. "The loser is asked to dinner.
      My family has lived on that for six generations, and we have a summer house."
    surrender: >-
      "A summer house," says {me}. "Very well, I lose. Am I doing it properly? When does it start to
      come in?"

  - id: wisdom-distilled-case
    people: ythan
    claim: >-
      "Any apprentice in Ap-Ythan could assay your argument," says {me}. "One applies a gentle heat,
      draws off whatever is vapour, and weighs the residue."
    doubt:
      weak: >-
        "It is mostly solid," says {me}. "There may be a little froth on top."
      strong: >-
        "The last Ythan who applied a gentle heat near me," says {me}, "was afterwards found on a
        roof."
    press:
      weak: >-
        "First we take the, no, first we grind the," says {me}. "It is easier with the glassware."
      strong: >-
        "Off comes 'everybody knows'," says {me}, wafting it away. "Then 'how dare you', which boils
        very low. That brown fume is the part about your upbringing."
    waver:
      weak: >-
        "Leave me 'it stands to reason'," begs {me}. "I have had that for years."
      strong: >-
        "Boil a hen long enough and you get glue," says {me}. "It does not prove that there was
        never a hen."
    proof: >-
      {me} repeats the whole case, leaving out one impurity at a time, and peers into a cupped hand.
      "Two words. 'I' and 'want'. We find that in everything."
    surrender: >-
      {me} looks into the hand too. "It seemed so much more when it was hot. Pour it away. You win."

  - id: wisdom-articles-of-shares
    people: makean
    claim: >-
      "Even Makea has one law," says {me}, "and we keep it because everyone is watching. Whatever is
      won gets shared under the Articles, even an argument. Let us see what you would clear."
    doubt:
      weak: >-
        "Shared with whom?" says {me}. "I was thinking of having it all myself."
      strong: >-
        "A Makean quoting law," says {me}, "is a shark with a napkin on. I never signed your
        Articles."
    press:
      weak: >-
        "Two shares to the captain," says {me}, counting on fingers, "and carry the parrot."
      strong: >-
        "Beat one of us, and you are held to have joined," says {me}. "Then the whole crew comes
        round to your house for the division."
    waver:
      weak: >-
        "How many are there in the crew?" asks {me}. "Roughly? Are they nice?"
      strong: >-
        "Your people have never kept a bargain yet," says {me}. "Why should I be the first?"
    proof: >-
      "A third to the ship, a third to the island, a third to the widows and a third to me," says
      {me}. "The shortfall is met by the winner."
    surrender: >-
      {me} does the sum twice and gets the same ruin. "And it all falls on the winner? Then I lose,
      and I congratulate you, and I hope it bankrupts you."

  - id: wisdom-winning-party
    people: oretean
    claim: >-
      "My uncle once won a dispute just like this, in the courts of Oretes," says {me}. "Completely,
      with costs. I visit him when I can."
    doubt:
      weak: >-
        "That's nice," says {me}. "Where does he live? Why do you say it like that?"
      strong: >-
        "I am not your uncle," says {me}, "a fact for which I give thanks every morning."
    press:
      weak: >-
        "It was a very long case," says {me}. "There was a thing with a stamp. You had to be there."
      strong: >-
        "First the win must be registered," says {me}, "and then defended against the registrar. The
        house went in the ninth year, to pay for the ribbon."
    waver:
      weak: >-
        "But he was in the right," says {me}. "Surely that was a comfort. Was it?"
      strong: >-
        "Then your uncle had a bad lawyer," says {me}, "and I begin to think that it runs in the
        family."
    proof: >-
      "Any Oretean who loses anything, anywhere, may take it to those courts," says {me}. "I should
      feel obliged to. You would certainly win. I give it thirty years."
    surrender: >-
      {me} has gone the colour of parchment. "I lose. I want that clearly understood. If anyone
      should ask, I never had a chance."

  - id: wisdom-imperial-index
    people: vendjomois
    claim: >-
      "The empire has heard every quarrel there is, and Vendjome keeps an index," says {me}. "This
      is the Lesser Obstinate, second variety. I can tell you what you will say."
    doubt:
      weak: >-
        "You can't possibly," says {me}, and sees that {you} has been mouthing it too.
      strong: >-
        "Marmalade," says {me}, after some thought. "I don't suppose that is in your index."
    press:
      weak: >-
        "You will now mention your knee," says {me}. Nobody does. "It may be the third variety."
      strong: >-
        "Denial, or else some irrelevant foodstuff," says {me}, nodding. "The clerks are very good.
        Next comes a short silence, with breathing."
    waver:
      weak: >-
        {me} tries not to supply what is expected, and can be heard not supplying it from some way
        off.
      strong: >-
        "I am a free and unaccountable soul," says {me}, "and I decline to be filed by people who
        have never met me."
    proof: >-
      "It is settled my way in every recorded instance," says {me}. "The other party holds out a
      little, looks at {ground}, and says, 'Oh, what's the use?'"
    surrender: >-
      "Oh, what's the," says {me}, and looks up sharply, too late. "Very well, you win. Does it say
      whether I get over it?"

  - id: wisdom-ranging-shots
    people: aprinian
    claim: >-
      "In Aprina logic is taught by the artillery," says {me}. "One shot long, one short, and then
      the truth. Would you say that you are never wrong?"
    doubt:
      weak: >-
        "Hardly ever," says {me}. "Well, not never. Why are you holding up your thumb?"
      strong: >-
        "Of course not," says {me}. "And you may tell your gunners that I do not intend to stand
        still."
    press:
      weak: >-
        "Allowing for wind," says {me}, "are you, at all, ever, on the whole?" It comes down a long
        way off.
      strong: >-
        "Long, as expected. Then are you always wrong? No. Short." {me} makes a small adjustment.
        "We are a cautious people. We like to have both edges."
    waver:
      weak: >-
        "I don't care for this," says {me}, moving a little nearer to {prop}. "It has gone very
        quiet."
      strong: >-
        "Sometimes I am wrong and sometimes right," says {me}. "You have narrowed it down to the
        human race."
    proof: >-
      "So you are wrong now and then," says {me}, sighting along the thumb. "The last time, just
      before you found out, did it feel any different from this?"
    surrender: >-
      {me} stands quite still while the dust settles. "No. It felt exactly like this. Cease fire. I
      give in."

  - id: wisdom-terms-and-conditions
    people: stranger
    claim: >-
      "In my world we have a law mightier than kings," says {me}. "By continuing this conversation,
      you agree that I win. It is in the terms and conditions."
    doubt:
      weak: >-
        "What terms?" says {me}. "I was only going to say that I don't agree."
      strong: >-
        "I agree to nothing I have not read," says {me}, "and no sane people ever would."
    press:
      weak: >-
        "Your quarrel is important to us," says {me}, "and may be recorded," and hums a little thin
        music.
      strong: >-
        "Thank you for continuing," says {me}. "Whole nations have signed away their letters, their
        likenesses and their whereabouts like that, to see a picture of a cat."
    waver:
      weak: >-
        {me} shuts {me.his} mouth tightly, and then opens it to ask whether that counts.
      strong: >-
        "Then I shall hear these terms," says {me}, "every word, and I shall ask questions."
    proof: >-
      "You may of course review them first," says {me}. "'Part one of ninety. Definitions. In this
      agreement, the word "agreement"...' Or you can just say 'Accept all'."
    surrender: >-
      "Accept all," says {me}, with a speed that surprises everyone. "You win. What a terrible
      place. No wonder you left."

  - id: wisdom-load-bearing-word
    people: dwarf
    claim: >-
      {me} walks round {you}'s argument, sucking {me.his} teeth. "Who put this up? I've shored
      galleries under Utan, and I wouldn't keep a goat in it."
    doubt:
      weak: >-
        "I did it myself," says {me}. "It has always been perfectly all right in dry weather."
      strong: >-
        "Every dwarf says that about everything," says {me}, "and then names a price."
    press:
      weak: >-
        "It's the damp," says {me}. "Or the dry. One of those. I'd have to come back with a ladder."
      strong: >-
        "Conclusion's twice the weight of the footings," says {me}. "And that's a new grievance
        plastered over an old one. I can see the crack from here."
    waver:
      weak: >-
        "Could it be patched?" asks {me}. "It only has to last until this evening."
      strong: >-
        "It has stood up to you so far," says {me}, "and I was not building for the ages."
    proof: >-
      "Whole thing's resting on one 'surely'," says {me}. "Say it again without. Go on. I'll stand
      over here."
    surrender: >-
      {me} says it again without. There is a pause, a trickle of dust, and then it all comes down.
      "Condemned. Yes. We had better use yours."

  - id: wisdom-principle-of-the-thing
    theme: gold
    role: asker
    claim: >-
      "Let us be clear what we are disputing," says {me}. "I should not like to think that someone
      of your character was doing all this for mere money."
    doubt:
      weak: >-
        "Certainly not," says {me}. "It is the principle of the thing."
      strong: >-
        "The money is incidental," says {me}. "There is a principle at stake, and you will not get
        me off it."
    press:
      weak: >-
        "Money is only a convention," says {me}, "a sort of shared dream," and feels anxiously for
        {me.his} purse.
      strong: >-
        "So the principle is a separate thing, and much the greater," says {me}. "You would not swap
        it for the money, say, if the two were side by side?"
    waver:
      weak: >-
        "Not for twice as much," says {me}, with a feeling of having left a door open somewhere.
      strong: >-
        "I find that they travel best together," says {me}, "like a horse and its legs."
    proof: >-
      "Then the estate divides neatly, and you shall have the better half," says {me}. "I concede
      the principle entirely. I ask only to decide about the money."
    surrender: >-
      {me} searches for a way of saying it that can be said in front of people. "Decide it, then."
      The principle, when examined, does not clink.

  - id: wisdom-famous-judgement
    theme: item
    role: asker
    claim: >-
      "There is a classic judgement for two who want one thing," says {me}. "The king offers to
      halve it, and awards it to whoever cries out and gives it up. You know the story?"
    doubt:
      weak: >-
        "Of course I do," says {me}. "It is my favourite. Tell me again how one wins."
      strong: >-
        "Everyone knows it," says {me}. "I had it in the nursery. If you hope to get your cry in
        before mine, you will be disappointed."
    press:
      weak: >-
        "Lengthways, I thought," says {me}, "unless that would spoil it. Would it spoil it?"
      strong: >-
        "Whoever truly cares will give it up sooner than see it harmed," says {me}. "It never fails.
        It shows everybody, at once, who has the better heart."
    waver:
      weak: >-
        "And one has to say it first?" asks {me}, going up on {me.his} toes in readiness.
      strong: >-
        "It is a test for simpletons," says {me}, "and I could pass it in my sleep, a good deal
        faster than you."
    proof: >-
      {me} measures off the middle with a thumb, asks {bystander} where one might borrow a saw, and
      draws a deep breath, as though about to cry out.
    surrender: >-
      "No! I give up my claim!" cries {me}, getting in first, and waits in triumph for the king. It
      dawns by degrees that there is no king.

  - id: wisdom-halfway-there
    theme: passage
    role: asker
    claim: >-
      "Before anyone goes anywhere, they must go halfway," says {me}, "and before that, a quarter.
      There is no first step. We are quarrelling over something that cannot happen."
    doubt:
      weak: >-
        "But I have been to places," says {me}. "I am nearly sure that I came here."
      strong: >-
        {me} walks to {prop} and back. "There. I did both halves, and had time to think about
        lunch."
    press:
      weak: >-
        "There is a tortoise in it somewhere," says {me}. "It is much more convincing with the
        tortoise."
      strong: >-
        "It often looks like that," says {me}. "Now tell me which part of the journey you did first,
        and I shall ask about the first half of that."
    waver:
      weak: >-
        {me} lifts one foot, considers how much it has to get through, and leaves it in the air.
      strong: >-
        "If nobody can go anywhere," says {me}, "I wonder that you are so anxious to."
    proof: >-
      "The schools have failed to answer it for two thousand years," says {me}. "Either refute it
      now, or admit it can't matter who passes, and humour me."
    surrender: >-
      {me} gets as far as a sixty-fourth, and has to hold on to something. "It can't matter. Arrange
      it as you like. Nobody jog me."

  - id: wisdom-proven-discretion
    theme: secret
    role: holder
    claim: >-
      "What is told and what is kept should be decided by whichever of us is the better judge of
      secrets," says {me}. "I doubt that you have ever had one."
    doubt:
      weak: >-
        "I have had heaps," says {me}. "People tell me things all the time."
      strong: >-
        "I have kept more than you have had dinners," says {me}, "and some that would empty a town."
    press:
      weak: >-
        "I have one myself," says {me}. "A big one. Well, middling. It is about a shed."
      strong: >-
        "Everyone says so," says {me}, stifling a yawn, "and it always turns out to be somebody's
        birthday present."
    waver:
      weak: >-
        "Mine are real ones," says {me} hotly. "I could tell you a thing about a certain miller that
        would curl your hat."
      strong: >-
        "You would like me to give an example," says {me}. "I can feel you liking it from here."
    proof: >-
      {me} looks politely unconvinced until {you} has cited a cousin, a magistrate and the truth
      about a prize marrow. "And how many of mine have you heard?"
    surrender: >-
      {me} notices {bystander}, listening with shining eyes. "You had better be the judge. And
      please, nobody mention the marrow."

  - id: wisdom-absent-party
    theme: promise
    role: asker
    claim: >-
      "A promise, made or refused, falls on the people we shall be next year," says {me}. "Yours is
      not represented. With your leave, I appear for that unfortunate person."
    doubt:
      weak: >-
        "Unfortunate?" says {me}. "Why, what have you heard? Is it my chest?"
      strong: >-
        "That person and I are on excellent terms," says {me}, "and have never needed a lawyer."
    press:
      weak: >-
        "My client is much like you," says {me}, "only with a slight cough. I have not had full
        instructions."
      strong: >-
        "I call as witness yourself," says {me}. "Think of last year's incumbent, and the things
        that were settled in your name. Were you consulted? Were you pleased?"
    waver:
      weak: >-
        "I have let that person down before," {me} admits. "We are still paying for the harp."
      strong: >-
        "Your client will have the benefit of hindsight," says {me}, "and can afford to be generous
        about it."
    proof: >-
      "My client has to lie awake with whatever you do today," says {me}, "and asks only this: when
      did you ever decide a thing in this mood and get thanked?"
    surrender: >-
      {me} goes back a good many years without finding an instance. "Do it your way, then. And tell
      your client that I tried."

  - id: wisdom-two-bad-nights
    theme: freedom
    role: asker
    claim: >-
      "Whoever keeps a prisoner must listen all night for the file," says {me}, "and whoever gets
      away must listen all night for the dogs. The winner here will never sleep again."
    doubt:
      weak: >-
        "I do need my eight hours," says {me}. "I am no use at all on six."
      strong: >-
        "And the loser, I suppose, sleeps like a lamb," says {me}. "I shall take my chance with the
        pillow."
    press:
      weak: >-
        "It is in all the philosophers," says {me}, yawning, "or one of them. He was very tired."
      strong: >-
        "Only the loser has nothing left to guard," says {me}. "I have known both kinds. You can
        tell the winners by the way they jump when a spoon drops."
    waver:
      weak: >-
        "My nerves are excellent," says {me}. Somewhere behind, {bystander} sneezes, and it is a
        little while before the talk can go on.
      strong: >-
        "You seem very eager," says {me}, "for a prize that you describe as a disease."
    proof: >-
      "I have not slept properly in years, so it would be no loss to me," says {me}. "But look at
      you. You have just thought about bed, haven't you?"
    surrender: >-
      {me} is overtaken by a yawn that lasts for most of the reply. "You have the worry of it, then.
      Wake me when it has been arranged."

  - id: wisdom-between-the-tides
    setting: dock
    claim: >-
      {me} peers over the edge of the quay. "Above the weed on that pile, land law applies, and
      favours you. Below it, sea law. The tide is coming in."
    doubt:
      weak: >-
        "Is it?" says {me}, looking. "It was going the other way this morning."
      strong: >-
        "Then I have until it turns up," says {me}, "and I have never needed that long for anybody."
    press:
      weak: >-
        "Sea law is quite different," says {me}. "There is more about rope."
      strong: >-
        "At sea, anything that has stopped moving and cannot be steered is a wreck," says {me}, "and
        is at the disposal of whoever finds it. Do take your time."
    waver:
      weak: >-
        {me} begins talking a great deal faster, with one eye on a small crab that is climbing the
        pile.
      strong: >-
        "It goes out again, you know," says {me}. "I have only to be wrong for six hours."
    proof: >-
      {me} raises a query about barnacles, and pursues it until the weed goes under. "High water.
      You may dispute it, but your quarrel is now with the moon."
    surrender: >-
      {me} looks at the harbour, which is full, and at the sky, which is unrepentant. "I strike my
      colours. I know when I am outnumbered."

  - id: wisdom-oak-and-sapling
    setting: forest
    claim: >-
      "Look about you," says {me}. "Every tree here has been in a dispute with the wind. Some gave
      way and some stood firm. Shall we see how each got on?"
    doubt:
      weak: >-
        "That big one stood firm," says {me}, pointing. "The one that is lying down."
      strong: >-
        "I know the fable," says {me}. "Nobody ever built a ship out of reeds."
    press:
      weak: >-
        "Now, this is an ash," says {me}, "or a kind of tall nettle. Ow. It is a nettle."
      strong: >-
        "The firm ones make splendid timber," says {me}. "People come from miles around with carts.
        I don't say that it isn't a career."
    waver:
      weak: >-
        "There seem to be a good many of them," says {me}, stepping over another.
      strong: >-
        "Trees can't answer back," says {me}, "which I take to be why philosophers are so fond of
        them."
    proof: >-
      {me} bends a birch to the ground and lets it spring up, then pats a vast, mossy trunk. "And
      this one was in the right. You can see the beetles agreeing."
    surrender: >-
      {me} contemplates the beetles for some time. A breeze gets up. "I believe I shall sway a
      little, just this once. The point is yours."

  - id: wisdom-undeclared-grievance
    setting: customs
    claim: >-
      {me} runs a finger down the tariff on the wall. "That opinion of yours. Did you form it here,
      or bring it with you? I don't see a stamp."
    doubt:
      weak: >-
        "I have had it for ages," says {me}. "It is only for personal use."
      strong: >-
        "Opinions are not goods," says {me}. "Yours in particular are no good at all."
    press:
      weak: >-
        "It might come under Pickles," says {me}. "Or Ornaments, Other. They have put the headings
        very high up."
      strong: >-
        "'Articles of any kind, held firmly and offered to the public,'" {me} reads out. "Officers
        and travellers alike. And you have been offering it for ten minutes."
    waver:
      weak: >-
        "It isn't a new one," says {me}. "I had it from my father. Is there nothing off for wear?"
      strong: >-
        "Then you are carrying one too," says {me}, "and yours is a good deal more inflated."
    proof: >-
      "I declared mine as worthless," says {me}. "Duty goes by the owner's valuation, and yours, I
      gather, is beyond price. Abandoned goods are, of course, exempt."
    surrender: >-
      {me} works out a tenth of beyond price. "I never saw that opinion before in my life. Somebody
      must have slipped it into my coat. Have it your way."

  - id: wisdom-founders-inscription
    setting: hall
    claim: >-
      {me} indicates the worn letters above the great door. "The founder left a ruling on just this
      question, in the old tongue. You read the old tongue, naturally?"
    doubt:
      weak: >-
        "Naturally," says {me}, gazing reverently at a different part of the wall.
      strong: >-
        "Well enough," says {me}, "to know that founders will carve anything if the mason is already
        paid."
    press:
      weak: >-
        "The third word is 'justice'," says {me}, "or else that is where a bracket used to be."
      strong: >-
        "Then you will have noticed the subjunctive," says {me}. "Most people miss it. It turns the
        whole sentence round like a bull in a lane."
    waver:
      weak: >-
        "I was just coming to that word," says {me}. "I like to take them slowly, for the flavour."
      strong: >-
        "Dead languages," says {me}, "have a way of agreeing with whoever digs them up."
    proof: >-
      {me} construes it, word by word, with the grammar. "'In this hall, let whoever has not read
      this give way to whoever has.' But do correct me."
    surrender: >-
      {me} studies the letters for as long as is decent. "That is substantially how I should have
      rendered it," says {me}, and gives way, with a bow to the founder.

  - id: wisdom-full-bench
    company: true
    claim: >-
      "We shall hear this as a bench," says {me}, as the company lines up behind {prop}. "You may
      have every hope. We have never yet agreed about anything."
    doubt:
      weak: >-
        "So I only need some of you?" says {me}, trying to pick out a kind face.
      strong: >-
        "A court made up of the other side," says {me}. "I have heard of economies, but this is
        new."
    press:
      weak: >-
        "We must first elect a chairman," says {me}. Every member of the bench receives one vote.
      strong: >-
        "We split over whether it was raining last Tuesday," says {me}, "and there was a written
        dissent. If your case has one sound hair, one of us will find it."
    waver:
      weak: >-
        "May it please the court," says {me}, and can see that it does not.
      strong: >-
        "Then I shall wait for you to fall out," says {me}, "and enter judgement while you are
        busy."
    proof: >-
      "One of us finds you wrong in law, and another wrong in fact," says {me}. "We differ bitterly
      as to why. But we are, for the first time, unanimous."
    surrender: >-
      {me} watches the judges shaking hands in wonder. "If I have done that, I must be very wrong
      indeed. I shall not appeal."

  - id: wisdom-syllogism-in-parts
    company: true
    claim: >-
      "We carry our argument in pieces, because of the weight," says {me}. "Each of us has a
      premise. Kindly inspect them separately, and say if any is unsound."
    doubt:
      weak: >-
        {me} goes along the row. "'Sensible people change their minds.' 'You are sensible.' Well,
        those seem harmless."
      strong: >-
        {me} inspects them like a horse dealer. "Sensible people can change their minds, and I am
        sensible. Granted. You will get nowhere with those."
    press:
      weak: >-
        "One of us had another, about fish," says {me}, "but we think it belongs to a different
        argument."
      strong: >-
        "You are quite satisfied?" says {me}. "You would not like to deny that you are sensible? We
        can wait. People sometimes do."
    waver:
      weak: >-
        "Why are you all moving closer together?" says {me}. "Stay where I can see the gaps."
      strong: >-
        "I have passed the parts," says {me}. "I have also passed flour and eggs, without
        undertaking to be a pudding."
    proof: >-
      "Then we assemble it," says {me}, and the company links arms. "The last piece is that a mind
      never seen to change belongs to a fool. You may step in whenever you like."
    surrender: >-
      {me} walks all round the structure and tries it with a boot. "And it packs so small. Very
      well, I am sensible, and you win."

  - id: wisdom-rehearsed-last-night
    company: true
    claim: >-
      "To save time, we had this argument among ourselves beforehand," says {me}. "One of us took
      your part, and was very good. Shall we tell you how it went?"
    doubt:
      weak: >-
        "Who was me?" says {me}, looking along the faces. "Did I say anything clever?"
      strong: >-
        "I prefer to make my own mistakes," says {me}. "Your understudy has not seen what I can do."
    press:
      weak: >-
        "It was mostly about whose turn it was to cook," says {me}, "but you came into it."
      strong: >-
        "We gave you three arguments that you have not thought of yet," says {me}. "The second had
        us worried for nearly an hour."
    waver:
      weak: >-
        "What was my best line?" says {me}. "Just the beginning. I could probably get the rest."
      strong: >-
        "And I lost, I suppose," says {me}. "It is remarkable how often I do when I am not there."
    proof: >-
      "You were brilliant, you held out for five hours, and you lost," says {me}, and runs through
      all the moves. "We honestly doubt that you can do as well today."
    surrender: >-
      "Five hours," says {me}, with some pride. "No, I shan't better that. Let the result stand. You
      win."

  - id: wisdom-sealed-estimates
    company: true
    claim: >-
      "One of us might be mistaken," says {me}, "so we shall each judge your chances alone, backs
      turned, and show it on our fingers. You do the same. Honestly, now."
    doubt:
      weak: >-
        "Are thumbs allowed?" says {me}, turning round and starting to count.
      strong: >-
        "A flock of sheep is no wiser for being polled," says {me}, but turns, and thinks it over.
    press:
      weak: >-
        "No peeping," says {me}. "We mean it. And whoever has mittens on must just do their best."
      strong: >-
        "A crowd once guessed the weight of an ox this way, to the pound," says {me}. "Errors
        cancel. All that is left is the ox."
    waver:
      weak: >-
        {me} puts up several fingers, reflects, and can be heard lowering some of them.
      strong: >-
        "And if I show all ten," says {me}, "I shall drag your precious average up by the scruff."
    proof: >-
      "All turn," says {me}, and goes down the line. "We gave you three or four apiece, which we
      thought handsome. You seem to have given yourself one."
    surrender: >-
      {me} looks at the finger, which is not even quite straight. "You did say honestly." It folds,
      and the case with it.

sallies:
  weak:
    - >-
      "As the sage remarks," says {me}, and waits, but the sage has evidently stepped out.
    - >-
      {me} cites a leading case, and remembers towards the end which side won it.
    - >-
      "All cats are mortal," says {me}, "and you are mortal. I had hoped for more from that."
    - >-
      "There are three reasons," says {me}. "The first is obvious, the third follows from it, and I
      was hoping you knew the second."
    - >-
      {me} begins a proof on {ground}, runs out of room, and asks {you} to imagine the rest under
      {prop}.
    - >-
      "Life," says {me}, "is very like {prop}." Pressed to say how, {me} asks for more time.
    - >-
      {me} produces a maxim in a dead language. It is corrected by {bystander}, and proves to
      concern drains.
    - >-
      "I have read a whole book on this," says {me}, "or on something of about the same thickness."
    - >-
      "The law is on my side," says {me}. "Some law. They can't all be on yours."
    - >-
      {me} maintains a wise silence, and {you} takes the opportunity to go on talking.
  strong:
    - >-
      "If you believed that," says {me}, "you would have said it once. You have said it four times."
    - >-
      {me} names the statute, the chapter and the clause, and then the exception that {you} was
      about to try, and the year of its repeal.
    - >-
      "You would not take that argument from me," says {me}, "and I think too well of you to take it
      from you."
    - >-
      {me} grants the first part, grants the second, and shows in a dozen words that they cannot
      both be kept.
    - >-
      "What would you advise a friend to do," asks {me}, "who stood where you stand? No need to say.
      I saw you think it."
    - >-
      "Your sort of reasoning has been tried in three kingdoms," says {me}. "I can show you on a map
      where they used to be."
    - >-
      {me} asks, with real curiosity, "How do you know?" It is some time before anybody hears from
      {you}.
    - >-
      "You have proved a great deal," says {me}, "and if we were arguing about that, I should be in
      serious trouble."
    - >-
      {me} puts the matter so plainly that {bystander}, who was not listening, says "Well, yes," and
      walks on.
    - >-
      "Being wrong has cost you ten minutes so far," says {me}. "It will never be so cheap again."

swift:
  - proof: >-
      {me} repeats {you}'s argument back, slowly, without adding a word or changing one.
    surrender: >-
      "Well, of course, if you are going to listen to it," says {me}, and withdraws the whole thing.
  - proof: >-
      "Your conclusion is also your first premise," says {me}. "You have been round twice. I waved
      the second time."
    surrender: >-
      {me} retraces the route, and comes upon {me.his} own footprints. "So I have. We had better go
      your way."
  - proof: >-
      "We can do this in an hour, with authorities, or now, without," says {me}. "It comes out the
      same."
    surrender: >-
      {me} takes one look at that calm and well-stocked face. "Now, please. Without."
  - proof: >-
      "Will you remember this in ten years?" asks {me}. "Tell me what you were so angry about ten
      years ago."
    surrender: >-
      {me} thinks hard. "There was a ladder in it, I believe. Oh, have it your way."
  - proof: >-
      "There is one exception to the rule that would save you," says {me}. "Are you by any chance a
      lighthouse?"
    surrender: >-
      {me} gives the question longer than it deserves. "No. Then I suppose you win."
