over: the crowd at the cordial stall
stands:
  - >-
    "Stay just where you are, good people," cries {npc}. "There is nothing six feet to the left but herbs. Here is
    life everlasting, and a copper back on the bottle."
  - >-
    "I see that we have a doubter," says {npc}, with relish. "I never close without selling one to the doubter. It
    is what the crowd comes for."
craft:
  - open: >-
      {pc} borrows a saucer and a candle end from the herb stall, and begins boiling down a spoonful of the
      cordial, so that the crowd may see what it is queuing for.
    answer:
      weak: >-
        "It should not be heated," says {npc}. "It is a shy medicine. The virtue goes off if it is looked at."
      strong: >-
        "Observe the vapour!" cries {npc}. "That is death, leaving the saucer. I am obliged to my assistant."
    press:
      weak: >-
        {pc} announces a brown sediment, sneezes, and has to announce where it was.
      strong: >-
        {pc} sorts the remains with a pin, and names them for the back rows: burnt sugar, sand, duckweed, and a
        quantity of what the tannery puts out on Mondays.
    counter:
      weak: >-
        {npc} says that anything left in a saucer is merely the vehicle, and that the active principle has got
        down and walked.
      strong: >-
        "And what is a pearl, but grit?" says {npc}. "Boil down a bishop, friends, and see if you can find the
        holiness."
    clinch: >-
      {pc} tips the last drop on to a white plate and passes it along the front row. There is a very small shrimp
      in it, and the shrimp is dead.
    yield: >-
      "It had not finished the course," says {npc}, but says it to the backs of several heads, and does not
      trouble to go on.
    rebuff: >-
      {npc} flicks a pinch of something from one cuff. The saucer goes up in a green flame a yard high, with a
      smell of violets. "And that, friends, is one spoonful!"
    fail: >-
      {pc} stands blinking, without eyebrows, in the midst of the best advertisement that the cordial has ever
      had.
  - open: >-
      {pc} fills one glass with the cordial and another from the horse trough, rigs a filter from a twist of rag
      and some charcoal, and invites the crowd to come and compare them by the herb stall.
    answer:
      weak: >-
        "That is a very superior trough," says {npc}. "I have often said so. It is hardly a fair test."
      strong: >-
        "Compare away," says {npc}. "Has any horse that drinks there been seen to die? I spilt a bottle in it last
        spring."
    press:
      weak: >-
        {pc}'s rag slips, and both glasses turn black. Somebody asks whether the black kind costs more.
      strong: >-
        {pc} runs the cordial through, and the colour stays behind on the rag. It is beetroot. What drips out
        underneath would not be noticed in a pond.
    counter:
      weak: >-
        {npc} protests that the cordial was never meant to go through a rag, and that naturally anything is
        ditchwater if it is treated like that.
      strong: >-
        "You have strained out the immortality," says {npc}, and holds the rag on high. "Who will give me a silver
        for this rag?" Three hands go up.
    clinch: >-
      {pc} changes the glasses about under a basket, and asks the inventor to say, by taste, smell or science,
      which of them is eternal life.
    yield: >-
      {npc} sips both, deliberates, and chooses with great confidence. It has an oat in it. "There is a family
      likeness," says {npc}, as the laugh spreads.
    rebuff: >-
      "There is but one test of a cordial against death," says {npc}, and drinks it off, and stands with arms
      spread, conspicuously not dying. "Can your charcoal do that?"
    fail: >-
      {pc} tries to explain about the second glass, but the crowd has seen the proof with its own eyes, and is
      closing in to look at the sceptic.
allure:
  - open: >-
      {pc} gets up on a basket beside the herb stall, holds a bunch of feverfew aloft as though it were a crown,
      and smiles at the crowd until the edge of it begins to turn round.
    answer:
      weak: >-
        "Pay no attention," calls {npc}. "It is only a person with a vegetable. This way, please. I had not
        finished about the tomb."
      strong: >-
        "Charming," calls {npc}. "And it will all be dust in fifty years, friends, the smile and the parsley too.
        Unless, of course."
    press:
      weak: >-
        {pc} declares that it is really quite good for some kinds of headache, having caught the tone of the stall
        from standing on its basket.
      strong: >-
        "Never mind for ever," says {pc}, to a woman in front. "How is that knee? Would you not like to dance on
        it this Saturday? I should like to see you."
    counter:
      weak: >-
        {npc} shouts that the cordial does heads and knees as well, and elbows, and is heard to be getting shrill.
      strong: >-
        "Why mend one part," asks {npc}, in a voice like a warm bath, "when for one silver more you may keep the
        whole person?"
    clinch: >-
      {pc} drops to a murmur, so that anyone who wants to hear what comfrey did for a certain widow will have to
      come about six feet nearer.
    yield: >-
      {npc} goes on for a sentence or two about the grave, and then, in spite of {npc.himself}, leans over to hear
      about the widow.
    rebuff: >-
      "Look at that bloom!" cries {npc}, pointing. "That eye! That carriage! Would you believe, friends, that this
      is a customer of mine, and a hundred and six?"
    fail: >-
      {pc} denies it, delightfully, and the more delightfully it is denied the more the crowd marvels. Hands reach
      up to help the poor old soul down.
  - open: >-
      {pc} strolls through the crowd with a sprig from the herb stall, letting one person after another smell it,
      and confiding to each that the really discerning are going next door.
    answer:
      weak: >-
        "No sniffing in the queue," says {npc}. "Come back, mother, you were just about to live for ever."
      strong: >-
        "Do have a smell," says {npc}. "That is rosemary. You will know it again, for they put it on coffins."
    press:
      weak: >-
        {pc} tells a stout man that he has the look of one who would appreciate senna, and it is not taken as it
        was meant.
      strong: >-
        {pc} remembers every name, admires a baby, and has soon collected a small, happy party, which drifts
        leftward because that is where the conversation is.
    counter:
      weak: >-
        {npc} attempts a winning smile too. It has not been out for some time, and a child has to be taken home.
      strong: >-
        {npc} brings out the skull, and has it say a few words about how it, too, used to put its trust in herbs.
        The strays come back.
    clinch: >-
      {pc} offers an arm to the oldest woman present, whom the whole market follows in everything, and asks if she
      would do a stranger the honour of a turn as far as the camomile.
    yield: >-
      The old woman goes, with a skip. {npc} watches the shawls begin to swing after her, and puts the cork back
      in the sample.
    rebuff: >-
      "Our friend is going round you one by one," says {npc} sorrowfully, "whispering, and offering leaves. It is
      the second stage. I have seen it so often. Hold the poor creature gently."
    fail: >-
      {pc} turns a radiant smile on the people nearest, and sees them nod to one another. It is evidently a
      symptom.
wisdom:
  - open: >-
      {pc} puts up a hand from the middle of the crowd, and asks how long the cordial has been on sale, and how
      anyone can yet know that it lasts for ever. The herbs next door take a week.
    answer:
      weak: >-
        "Since the spring," says {npc}. "But it has been a very long spring, and the early results are
        encouraging."
      strong: >-
        "Every one of my customers is alive today," says {npc}, "or has ceased to be a customer. What herbalist
        can say as much?"
    press:
      weak: >-
        {pc} asks what exactly is meant by "for ever", and is still subdividing the question when the people
        nearby begin to hush it.
      strong: >-
        "And the money is returned on personal application," says {pc}. "If it fails, who is it that applies? I
        only want to know how he gets up the step."
    counter:
      weak: >-
        {npc} says that all this is gone into on the label, and that the stall keeps very long hours for anyone
        who finds that he has died.
      strong: >-
        "I have not had one complaint," says {npc}. "You may call that a flaw in the logic. These good people call
        it a record."
    clinch: >-
      "One more, and I have done," says {pc}. "If a single bottle makes a person live for ever, why do you sell a
      family size, and a cheaper rate for regulars?"
    yield: >-
      {npc} looks at the price list, which is in large letters and cannot be got down quickly. All through the
      crowd, lips are moving.
    rebuff: >-
      "Let me ask you one," says {npc}. "Have you ever taken it? No. And are you going to die? There, friends.
      From the sufferer's own mouth."
    fail: >-
      {pc} is obliged, as a truthful reasoner, to admit both points, and a groan of pity goes up on every side.
  - open: >-
      {pc} asks, simply as a matter of interest and loudly enough for the whole crowd, from whom {npc} had the
      recipe, and how that person is keeping.
    answer:
      weak: >-
        "From my old master," says {npc}, "who is, who has, who is lying down at present. In the country."
      strong: >-
        "From a hermit of nine hundred," says {npc}. "He is very well, and sends his regards. Next question."
    press:
      weak: >-
        {pc} asks whether one might write to him, and is given an address, up a mountain, and cannot think what to
        do with it.
      strong: >-
        "Then it was not left to you," says {pc}. "I ask because the label says, From the Bequest of the Late
        Discoverer."
    counter:
      weak: >-
        {npc} adds that if the label should speak of the discoverer as late, it is in the sense of unpunctual,
        from having so much time.
      strong: >-
        "You may hear that he is dead," says {npc}. "Those who take it often give that out. It is the only way to
        be rid of one's relations. You will find that yourself."
    clinch: >-
      "And what do you take when you are ill?" asks {pc}. "For that is a poultice under your scarf, and it is tied
      with the same green string as everything on the next stall."
    yield: >-
      {npc} claps a hand to the scarf. "It is only a little quinsy," says {npc}, "and that stuff does shift it."
      The words carry beautifully.
    rebuff: >-
      "The recipe has been through several hands, but it began with my mother," says {npc}, and raps on the cart.
      A flap opens, and an enormously old woman looks out and says that she is keeping nicely.
    fail: >-
      {pc} had six more questions, all depending on a funeral. The crowd gives three cheers for the mother, and
      looks round for whoever doubted her.
