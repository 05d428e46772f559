over: the duty on Dakar
stands:
  - >-
    "One Aeg, large, imported on foot," says Tordan, winding in the tape. "He is goods until the contrary is
    shown, and he does not pass this bar until the duty is paid."
  - >-
    "I have nothing against him personally," says Tordan. "That would be to concede the point. He is an article,
    he is entering the Republic, and there is a charge."
wisdom:
  - open: >-
      {pc}, with Bormontal and Dakar nodding behind, submits that no duty can be due. Goods must have an owner,
      and nobody owns Dakar, who is therefore a person.
    answer:
      weak: >-
        "He might be lost property," says Tordan. He looks at the size of Dakar, and does not pursue the question
        of how anyone could lose him.
      strong: >-
        "Subsection four," says Tordan. "Whatever is carried, led or fed by another is that other's goods. He has
        a packed lunch. Who is responsible for him?"
    press:
      weak: >-
        {pc} says that Dakar largely looks after himself, and is then obliged to stop and tell him where to stand.
      strong: >-
        "He answers for himself," says {pc}. "He draws wages. Show me the page on which a bale of cotton is paid
        by the month."
    counter:
      weak: >-
        Tordan says that there was once a case about a performing bear, but that he believes it was settled out of
        court.
      strong: >-
        "A mill earns its keep," says Tordan, "and a hen looks after herself. Both are in the schedule.
        Independence has never yet made anybody a person."
    clinch: >-
      "Or say that he owns himself," says {pc}. "That makes him a traveller's personal effects, in daily use and
      visibly worn. What does your wall charge for those?"
    yield: >-
      Tordan follows the tariff along the wall and round the corner. He is gone for some time, and comes back with
      the tape rolled up.
    rebuff: >-
      "Goods without an owner are wreck," says Tordan, "and wreck pays double. I had been going to let you have
      him at the household rate. Shall I go on?"
    fail: >-
      {pc} goes along the wall in search of an exception, finds two more headings that would cover Dakar, and
      comes quietly back.
  - open: >-
      {pc} has Bormontal take one end of the tariff and Dakar the other, and challenges Tordan to name the
      heading. If there is none that fits an Aeg, he comes in as a person.
    answer:
      weak: >-
        "Livestock," says Tordan, "and similar." He stands a little in front of the last two words, on which the
        paint is still wet.
      strong: >-
        "Livestock and similar," says Tordan, without turning round. "He is alive, he is kept for his strength,
        and he has been eating since he arrived."
    press:
      weak: >-
        {pc} objects that Dakar is not very similar to a cow. Several people look at Dakar, and the objection
        loses some of its force.
      strong: >-
        "Livestock is charged by the hoof," says {pc}. "It says so above the door. Kindly count his hooves, and
        tell me what that comes to."
    counter:
      weak: >-
        Tordan looks at Dakar's boots for a good while, and says that the heading was only meant as a starting
        point.
      strong: >-
        "Then we leave the farmyard," says Tordan equably. "I have nine hundred other headings, and nobody is
        expecting me anywhere."
    clinch: >-
      {pc} puts a finger on the first line of all, which says that goods shall be declared by a person. "You asked
      him if he had anything to declare. I heard you."
    yield: >-
      "It was a form of words," says Tordan. But he has lived by forms of words for thirty years, and he slowly
      puts the cap back on his pen.
    rebuff: >-
      Tordan turns to a schedule at the back. "Any article over six feet, having arms, legs and a seat," he reads.
      "Stop me when I come to something that he has not got."
    fail: >-
      {pc} listens to the end of the definition, looking Dakar up and down, and is not able to stop him anywhere.
pride:
  - open: >-
      {pc} draws {pc.himself} up, and Bormontal and Dakar draw themselves up on either side. "You have put a tape
      round a gentleman, and called him goods. You will withdraw the word and the duty."
    answer:
      weak: >-
        "No offence is intended," says Tordan. "It is the same tape that we use for the very best gentlemen's
        wardrobes."
      strong: >-
        "Gentlemen have papers," says Tordan. "They have a crest, or at least an address. This has a handle
        sticking up behind its shoulder."
    press:
      weak: >-
        {pc} says that Dakar comes of one of the oldest families in his part of the world, and has to ask him in a
        whisper which part that is.
      strong: >-
        "Among the Aeg, a man is measured once," says {pc} coldly, "and it is for his coffin. His relations will
        want to know what you meant by it."
    counter:
      weak: >-
        Tordan asks whether the family is a large one. On reflection he explains that he means numerous.
      strong: >-
        "If his family comes, I shall measure them too," says Tordan. "There is a reduction for sets."
    clinch: >-
      At a nod from {pc}, Dakar stands up the rest of the way. "Now tell him to his face that he is merchandise,"
      says {pc}. "We will wait while you fetch a ladder."
    yield: >-
      Tordan tips back his head until his cap falls off. He cannot find a subsection that he would care to read
      out at that angle.
    rebuff: >-
      "Indignation is taken as evidence of value," says Tordan, making a note. "Nobody was ever so offended over a
      cheap article. Is he an antique?"
    fail: >-
      {pc} sees that every further haughty word will go on the bill, and subsides, one vertebra at a time.
  - open: >-
      "We are not accustomed to having our companions priced," says {pc}. "He enters as a person, or none of us
      enters at all." All three turn their backs on the Republic.
    answer:
      weak: >-
        Tordan says that there is no need to be hasty, and that the Republic has a number of things well worth
        seeing.
      strong: >-
        "As you please," says Tordan to the three backs. "But he is eleven feet in. If he leaves now, he is an
        export."
    press:
      weak: >-
        {pc} takes two lofty steps towards the frontier, slowly, so as to give anyone who wishes to apologise the
        time to do it.
      strong: >-
        "Then we shall stand here," says {pc}, "exactly as we are, across your road. When the carts begin to back
        up, you may tell them whom you insulted."
    counter:
      weak: >-
        Tordan walks round to address their faces, and they revolve. He says from behind them that this is not
        helpful.
      strong: >-
        Tordan has a stool brought out. "I once waited nine days for a man to put down a ham," he says. "Do not
        hurry on my account."
    clinch: >-
      Without turning round, {pc} asks for the complaints book. "The injured party will sign it himself. Then you
      can explain to your superiors how you came to be reported by a piece of freight."
    yield: >-
      Tordan's complaints book has been blank for thirty years, and he dusts it daily. He lays a hand on the
      cover, and says that he may have been misled by the scale.
    rebuff: >-
      "Thank you," says Tordan. "I had not been able to get at the back." He measures it, and finds a good deal
      more of Dakar than he had allowed for.
    fail: >-
      {pc} holds the pose a little longer, but it is hard to cut a man dead while he is calling out figures, and
      turns round again.
