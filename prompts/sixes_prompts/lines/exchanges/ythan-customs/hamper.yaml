over: who sends the hampers
stands:
  - >-
    "What an officer keeps under her desk is not a matter for the public," says Registrar Umbrel. "Questions about
    it are classed as impertinence, and there is a scale."
  - >-
    "Nobody sends me anything," says Registrar Umbrel serenely, brushing off a crumb, "and I do not propose to say
    who, or what for."
allure:
  - open: >-
      {pc} smiles down at the hamper under the desk, and says that the Registrar evidently has an admirer, and no
      wonder. Who is it, and what has she done to deserve such devotion?
    answer:
      weak: >-
        "It is nothing of that kind," says Registrar Umbrel, touching her collar. "It is purely a business
        hamper."
      strong: >-
        "I am admired by the whole queue," says Registrar Umbrel. "They tell me so when they reach the window. It
        wears off when I have answered."
    press:
      weak: >-
        {pc} says that she has very fine eyes for an official, and is asked which official.
      strong: >-
        "Everyone who comes to this window wants something," says {pc}. "I only thought how dull it must be, to
        have one interesting thing in one's life, and nobody to tell it to."
    counter:
      weak: >-
        Registrar Umbrel says that there is rather a story to the hamper, as it happens, and that people would be
        surprised. She shuts her lips with an effort.
      strong: >-
        "I confide in the ledger," says Registrar Umbrel, "which has never once leaned on my sill and tilted its
        head."
    clinch: >-
      {pc} reaches up and draws the shutter halfway down, with the two of them on the inside. "There. You are
      closed. Now I shan't breathe a word, and I want to hear all of it."
    yield: >-
      Registrar Umbrel has never had anybody on her side of the shutter. She looks left and right, and leans
      forward until her chain of office is in the ink.
    rebuff: >-
      "How kind," says Registrar Umbrel. "The last person to take such an interest was from the Audit, and had
      just your smile." There is a creak of wicker, moving backwards.
    fail: >-
      {pc} keeps the smile going a little longer, and says that it was only a friendly remark about the hamper.
  - open: >-
      {pc} remarks that it is a sad thing to lunch alone at a window, and offers to keep the Registrar company
      over her hamper. One might drink the health of whoever sent it.
    answer:
      weak: >-
        "I do not lunch," says Registrar Umbrel. "I am merely sometimes unavailable." She has moved a ledger off
        the other stool.
      strong: >-
        "I do not lunch alone," says Registrar Umbrel. "I lunch in front of four hundred people who are waiting.
        It is the best part of the day."
    press:
      weak: >-
        {pc} proposes the toast of absent friends, and leaves a gap for the name, which the Registrar uses to blot
        something.
      strong: >-
        "And does the sender ever come and share it?" says {pc}. "Or write, to ask how you are? I should, if I had
        someone so faithful."
    counter:
      weak: >-
        Registrar Umbrel says that the sender does enclose a card, but that it is printed. She had not meant it to
        sound so forlorn.
      strong: >-
        "I prefer a correspondent who does not call," says Registrar Umbrel. "It is a quality that I am coming to
        value more every minute."
    clinch: >-
      {pc} spreads a clean form on the sill for a cloth, and stands a sprig of groundsel in the inkwell. "I think
      that you have been taken for granted," says {pc}. "Who by?"
    yield: >-
      Registrar Umbrel looks at the groundsel, and her serenity goes all at once, like snow off a roof. She crooks
      a finger.
    rebuff: >-
      "Entertaining an officer is an offence," says Registrar Umbrel, "and I am sorry to say that you have been
      quite entertaining." She draws her skirts over something.
    fail: >-
      {pc} makes one last winning gesture towards the hamper, and finds {pc.himself} pointing at a stretch of grey
      serge.
greed:
  - open: >-
      {pc} has noticed the hamper, and wants half. Failing that, {pc} will settle for the name of the sender and
      what it is in aid of, so as to apply for one direct.
    answer:
      weak: >-
        "Half!" says Registrar Umbrel. "There is hardly enough for one." She sees that this was not the right
        denial.
      strong: >-
        "Shares in an officer's perquisites go by length of service," says Registrar Umbrel. "You have been here
        ten minutes. It works out at a smell, and you have had it."
    press:
      weak: >-
        {pc} comes down to a quarter, then to the pie, and then to the string.
      strong: >-
        "Then I shall go in with the queue," says {pc}. "There are four hundred of them, and they have not been
        told that there is a ham. I should take a commission."
    counter:
      weak: >-
        Registrar Umbrel asks {pc.him} not to discuss food so loudly, and wonders whether a pot of something would
        close the matter.
      strong: >-
        "Any claim on an officer's lunch must be made in writing," says Registrar Umbrel, "to me. I do not think
        that the lunch is in any danger."
    clinch: >-
      "I shall want a full half, back-dated," says {pc}, "to the first hamper, with interest, in pies. Or you can
      tell me who and why, which costs you nothing. It is my last cheap offer."
    yield: >-
      Registrar Umbrel works out the arrears, and is flustered to find that they come to a cartload. She beckons
      {pc.him} in under the shutter.
    rebuff: >-
      "A share of the benefit is a share of the offence," says Registrar Umbrel. "If there were such a thing, your
      half would be seven years. Do you wish to proceed with the claim?"
    fail: >-
      {pc} withdraws the claim, and asks whether there might at least be a biscuit going, from the hamper.
  - open: >-
      {pc} tells the Registrar that she is being underpaid. Whatever the hamper is for, {pc} could get her double,
      for a tenth share, and needs only to know who the customer is and what is being bought.
    answer:
      weak: >-
        "I am not paid at all," says Registrar Umbrel. "Double?" she adds, after an interval.
      strong: >-
        "An agent," says Registrar Umbrel. "I have often felt that what I lacked was somebody to take a tenth. And
        what would you do for it?"
    press:
      weak: >-
        {pc} undertakes to be very firm about the size of the pies, and to eat any that fall short.
      strong: >-
        "Has it ever gone up?" says {pc}. "No. The same basket, year in, year out, while the other party grows
        rich. You are being bribed at the old prices."
    counter:
      weak: >-
        Registrar Umbrel says that the basket has, if anything, got smaller, and that there used to be a tongue.
      strong: >-
        "It is small, but it is regular," says Registrar Umbrel. "I have seen officers ask for more. They are in
        the vault, under Miscellaneous."
    clinch: >-
      {pc} prices the hamper aloud, jar by jar, and gets it to nine silver. "That is what somebody thinks you are
      worth. I should like to know what they are clearing on it. Wouldn't you?"
    yield: >-
      "Nine silver," says Registrar Umbrel. "When I think what I know." Two spots of colour have come into her
      cheeks, and she bends to the gap in the window.
    rebuff: >-
      "A tenth of nothing is nothing," says Registrar Umbrel, "and I shall be happy to put it aside for you.
      Whereas proposing it is an impertinence, and that has a cash value."
    fail: >-
      {pc} offers to do it for a twentieth, and is reduced at last to pointing, and saying that anyone can see the
      hamper.
