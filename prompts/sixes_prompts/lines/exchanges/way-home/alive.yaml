over: whether {pc} is alive
stands:
  - >-
    "The court has a certificate of death, in good order," says Justice Anthe, "and a dinner at eight. Unless it is
    given a reason, it means to honour both."
  - >-
    "I have nothing against the deceased," says Justice Anthe, "who seems very upset. But the paper says dead, and
    the house must be sold on the paper."
allure:
  - open: >-
      {pc} turns to the public benches, and goes along them greeting the neighbours by name, so exactly in the old
      way that no court could sell the house of such a person.
    answer:
      weak: >-
        "The public will stop waving," says Justice Anthe. "The court is aware that it is a pleasant manner. It is
        trying not to be."
      strong: >-
        "An impostor would have learned the names," says Justice Anthe, "and would be nicer than the original. I am
        told that you are being very nice."
    press:
      weak: >-
        {pc} asks the baker warmly after his wife, who has since gone off with the chandler, who is sitting next to
        him.
      strong: >-
        {pc} asks the baker about his knee, and the midwife about her ladder, which {pc} still has. A woman at the
        back bursts into tears, and says that it was always like that.
    counter:
      weak: >-
        Justice Anthe finds that she is smiling, and has it struck from the record. "Did we not once meet at a
        regatta?" she says.
      strong: >-
        "The deceased was evidently much loved," says Justice Anthe. "They generally are. It is one of the signs."
    clinch: >-
      {pc} laughs, at nothing but being home. It is a laugh that the town has not heard for a long while, and the
      whole hall says the name at once, like a sneeze.
    yield: >-
      "The court cannot commit four hundred people for contempt," says Justice Anthe, who said it too. She draws
      the certificate towards her, and uncaps the red ink.
    rebuff: >-
      "I heard the funeral address," says Justice Anthe. "The deceased was wise, modest, and never kept anybody
      waiting. I am afraid that you are nothing like."
    fail: >-
      {pc} cannot compete with the person in the funeral address, and sits down, a poor copy.
  - open: >-
      {pc} offers no evidence, but leans on the bar of the court, sympathises about the dinner, and starts telling
      Justice Anthe how the pear tree came to be planted, and why it must not be sold.
    answer:
      weak: >-
        "This is not a submission," says Justice Anthe. She has put her chin on her hand. "What sort of pear?"
      strong: >-
        "The court is often moved," says Justice Anthe. "It was moved last week by a will. That did not make the
        testator any better."
    press:
      weak: >-
        {pc} gets entangled in whether it was a Tuesday, and goes back to correct it. The man with the taper yawns.
      strong: >-
        {pc} does the nurseryman, the wasp and the fall from the wall, and has the usher holding on to a pillar.
        Nobody has been so much alive in that room for years.
    counter:
      weak: >-
        "The court has not enjoyed itself so much since the assizes," says Justice Anthe, and a corner of paper hat
        slides out of her sleeve.
      strong: >-
        "Ghosts are notoriously full of anecdote," says Justice Anthe, "and always about the property."
    clinch: >-
      {pc} breaks off, smiles at her, and says that the party hat will get crushed in her sleeve, and that it is a
      good colour for her, and she should put it on.
    yield: >-
      Justice Anthe has it half unfolded before she recollects herself. "I have sat on a great many dead people,"
      she says, "and not one has ever noticed what suited me."
    rebuff: >-
      "It is a charming story," says Justice Anthe, "and it is in the sale catalogue, on the second page, under
      Garden. Anybody might have it for three silver."
    fail: >-
      {pc} has nothing left to be but {pc.himself}, and has just been that, as hard as possible.
wisdom:
  - open: >-
      "The sale goes ahead unless the owner objects in person," says {pc}. "The court has asked whether I object.
      It would not have asked if it thought that I could not."
    answer:
      weak: >-
        "That is only a form of words," says Justice Anthe. "Nobody has ever answered it before. It was not drafted
        with that in view."
      strong: >-
        "The court also asks heaven to save the city," says Justice Anthe, "and would be equally put out if
        somebody stood up. Go on."
    press:
      weak: >-
        {pc} says that whatever thinks must exist, and, asked to give an instance, cannot for the moment think of
        anything.
      strong: >-
        "Then let the clerk read back what I have said," says {pc}. "If he has written anything, somebody said it.
        If he has not, what has the court been answering?"
    counter:
      weak: >-
        Justice Anthe looks over at the clerk, who has filled a page with the remarks of the deceased. "That might
        be his own work," she says, without conviction.
      strong: >-
        "At best that would show that somebody is alive," says Justice Anthe. "The court has never doubted that
        somebody is. It is the step to you that is wanting."
    clinch: >-
      "Then I call the court an old goose," says {pc}. "If I am dead, nobody said so. If I am to be rebuked for it,
      it must be by name, and as a living person."
    yield: >-
      Justice Anthe has the gavel in the air. She holds it there, looking for a way round, and there is none. "The
      court would very much like to rebuke you," she says.
    rebuff: >-
      "If you are dead, you cannot give evidence," says Justice Anthe. "If you are alive, you can; but you must
      prove it first, by evidence. I did not make the law."
    fail: >-
      {pc} goes round this twice, like the princess round the oak, and comes out at the same place.
  - open: >-
      {pc} asks what the certificate rests on, since there was no body, and submits that a death without a body
      must give way to a body without a death. The house goes with the body.
    answer:
      weak: >-
        "It rests on the notary's seal," says Justice Anthe, turning it over. "And that rests on, let me see. It
        seems to rest on the certificate."
      strong: >-
        "It rests on your long absence," says Justice Anthe. "You have been absent for years and present for ten
        minutes. The weight of evidence is all one way."
    press:
      weak: >-
        {pc} says that everybody is absent from most places, and that by that rule nearly everyone is nearly dead.
        It is felt to be morbid.
      strong: >-
        "The court is absent from its dinner," says {pc}. "Would it wish the other guests to divide its pudding,
        and go on doing so after it had come in?"
    counter:
      weak: >-
        "That would be monstrous," says Justice Anthe, with more feeling than she has shown all term. "But it may
        be distinguishable."
      strong: >-
        "If every document could be upset by a fact," says Justice Anthe, "there would be no point in having them.
        I must think of the other documents."
    clinch: >-
      "If I am dead, here are the remains," says {pc}, "and the law requires an inquest on them, at once, before
      the nearest magistrate. It takes about six hours. Or else I am not."
    yield: >-
      Justice Anthe looks at the remains, and at the clock. "The reasoning is irresistible," she says, and feels
      under the bench for her lantern.
    rebuff: >-
      "You have produced a body," says Justice Anthe, "which is the one thing that the notary's case lacked. The
      court is obliged to you."
    fail: >-
      {pc} sees, too late, which side the exhibit has been entered for, and has no other to put in.
pride:
  - open: >-
      {pc} has not come to ask whether {pc.his} life may continue, and tells the court so. It will stop saying "the
      deceased", and it will take its hands off the house.
    answer:
      weak: >-
        "It is only a term of art," says Justice Anthe. "No disrespect is meant to the, to the party standing up."
      strong: >-
        "The court has been glared at by murderers," says Justice Anthe, "who had the advantage of being alive. The
        deceased will moderate its tone."
    press:
      weak: >-
        {pc} declares that {pc.his} family have never been dead, and is obliged to make some exceptions.
      strong: >-
        "I have crossed a kingdom and a sea to be here," says {pc}, "and I was not late. Nobody in this room is
        going to call me late."
    counter:
      weak: >-
        "The court might go as far as 'the alleged deceased'," says Justice Anthe, sitting up straighter than she
        has all day.
      strong: >-
        "The dead are often very stiff," says Justice Anthe. "It is not usually taken as a point in their favour."
    clinch: >-
      {pc} walks up to the bench, and stands there. "Look at me, and say it. Not to the paper. Say, 'You are dead,'
      and see whether I permit it."
    yield: >-
      Justice Anthe gets as far as "You are," and meets that eye. "Looking very well," she says, and reaches for
      her pen.
    rebuff: >-
      "If you decline to be the deceased, you are not a party to this case," says Justice Anthe, "and must sit with
      the public. Which is it to be?"
    fail: >-
      {pc} has to answer to the name of the deceased in order to go on protesting, and it takes the heart out of
      the protest.
  - open: >-
      {pc} picks up the death certificate by one corner, says that it was issued without {pc.his} consent, and
      returns it to the bench as one sends back a fish.
    answer:
      weak: >-
        "Consent is not usually sought," says Justice Anthe. She has taken it, however, and does not know where to
        put it down.
      strong: >-
        "Hardly anybody consents," says Justice Anthe. "Emperors have felt just as you do. It has not been found to
        make a difference."
    press:
      weak: >-
        {pc} says that it is not even on good paper, and is shown that it is on very good paper.
      strong: >-
        "When I die, it will be at a time of my choosing, and the town will know," says {pc}. "It will not be done
        behind my back, by a man with a blotter, to get a pear tree."
    counter:
      weak: >-
        "It might have been more civil to ask you first," says Justice Anthe. There is a growl of agreement from
        the benches.
      strong: >-
        "The court admires spirit," says Justice Anthe, "but you will see that it is an unfortunate word for you to
        rely on."
    clinch: >-
      "I am going home now, to my house," says {pc}. "The court may find that I am alive, or it may explain to the
      town why it is being ignored by a corpse, daily, for forty years."
    yield: >-
      Justice Anthe contemplates forty years of meeting that back in the street. "One moment," she says. "The court
      was just coming to that."
    rebuff: >-
      Justice Anthe puts on her spectacles, and looks over them. It is the look that has kept order in Hai for a
      generation. "Sit," she says.
    fail: >-
      {pc} is found to be sitting. It is the kind of obedience, as somebody remarks, that one gets from the dead.
