# What a beast does in place of speech, by mood. The subject may be a pack, so a beast is never "it" or a subject.
conduct:
  friendly: |
    A wet nose goes over your hands and pockets, and settles on the one with the food.
    Something long dead is laid at your feet, and thanks appear to be expected.
    A great weight leans against your legs, and sighs.
    There is a short trot away, a look back, and a wait for you to follow.
    A paw is held up, with a broken arrowhead in it.
  wary: |
    The ears go flat, and the distance between you is kept exact.
    There is a slow circling, which ends downwind of you.
    Yellow eyes go from your face to your weapon and back.
    One forefoot stays off the ground, undecided.
    A worn place in the fur shows where a collar used to be.
  hostile: |
    A growl begins, so low that you get it through your boots.
    You are shown a number of teeth, with a scrap of livery between two of them.
    The hackles rise from neck to tail, in no hurry.
    There is a rush that stops a yard short, by way of a first offer.
    The smallest of your party is picked out, and looked at.
  evasive: |
    There is an enormous yawn, and a back is turned.
    All attention goes to something behind you, which you cannot hear yet.
    A flea is found, and given precedence.
    Something is being stood over, and scraped out of sight with a hind foot.
    There is a sidelong drift towards cover, with one eye left on you.
