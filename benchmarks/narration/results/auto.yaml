model: SmolLM2-1.7B-Instruct
latitude: guided
scenes:
- id: 1
  stakes:
  - Irqual means to carry the stranger off and sell him; Oily Jansen means to walk away
  verdict: Irqual prevails in Greed.
  fell_back: false
  notice: ''
  first_line_seconds: 116.5
  seconds: 146.9
  lines:
  - speaker: Oily Jansen
    act: open
    by: model
    text: '"I shall walk away, then. I am not one to be trifled with. No doubt I am about to break some local custom,"
      says Oily Jansen. "Tell me which when I have finished."'
  - speaker: Irqual
    act: temper
    by: storyteller
    text: Irqual uses a word that a tally clerk has not heard for years, and then, the ice being broken, all its relations.
  - speaker: Oily Jansen
    act: press
    by: storyteller
    text: Oily Jansen walks away, to be called back. After some time Oily Jansen returns, as if for something dropped.
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"You see that gull?" says Irqual. "The big one, with the eye, that robs the herring boats? Ask yourself why
      it will not come to this end of the quay."'
  - speaker: Oily Jansen
    act: press
    by: storyteller
    text: '"Perhaps it does not care for the view," says Oily Jansen.'
  - speaker: Irqual
    act: finish
    by: storyteller
    text: Irqual turns and looks at the gull. It puts down its herring, nudges it a little way forward, and walks backwards
      off the edge of the quay.
  - speaker: Oily Jansen
    act: end
    by: storyteller
    text: Oily Jansen respects the opinion of a professional, and lets go of the point in much the same manner.
  calls:
  - asked: 8. "Thank you. I shall carry it home myself."
    reply: '1. Odo

      2. Wren

      3. Hesk

      4. Wren

      5. Hesk

      6. Wren

      7. Odo

      8. Odo'
    fault: ''
  - asked: 'Plain words: I want two silver.'
    reply: '"Two silver, yes. That is the way it should be."'
    fault: it changes the meaning
  - asked: 'Plain words: I want two silver.'
    reply: '"Two silver, yes. I shall have these two silver."'
    fault: it changes the meaning
  - asked: 'Plain words: I mean to cross without paying.'
    reply: '"I mean to cross without paying. That is the proper way to travel."'
    fault: ''
  - asked: 'Plain words: Very well, you may cross without paying.'
    reply: '"Very well, you may cross without paying. A small price to pay for the privilege of passing."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I mean to walk away.'
    reply: '"I shall walk away, then. I am not one to be trifled with."'
    fault: ''
  - asked: 'Plain words: I mean to carry you off and sell you.'
    reply: '"You will be mine, and I shall sell you for a handsome sum."'
    fault: it changes the meaning
  - asked: 'Plain words: I mean to carry you off and sell you.'
    reply: '"You will be carried off and sold, or you will pay for my time."'
    fault: it changes the meaning
  - asked: 'Plain words: Very well, you may carry me off and sell me.'
    reply: '"Very well, you may carry me off and sell me. But first, let''s have a cup of tea."'
    fault: it takes back what it grants
- id: 2
  stakes:
  - two silver [2 silver]
  - to cross without paying
  verdict: Talithea prevails in Pride.
  fell_back: false
  notice: ''
  first_line_seconds: 10.9
  seconds: 35.2
  lines:
  - speaker: Talithea
    act: open
    by: model
    text: '"I mean to cross without paying. I am the daughter of a noble house." Talithea hears payment mentioned and
      turns slightly grey. "I gave somebody money once. I have never forgotten it."'
  - speaker: the bridge warden
    act: press
    by: storyteller
    text: '"I admire confidence," says the bridge warden. "I like to see it early on, while it is still in one piece."'
  - speaker: Talithea
    act: press
    by: storyteller
    text: '"I believe you mentioned a sum," says Talithea, as if it had been left on the carpet by a dog. "Aloud. Were
      you brought up in a till?"'
  - speaker: the bridge warden
    act: press
    by: storyteller
    text: '"One has to mention it," says the bridge warden, dropping to a mumble. "It is what we are talking about."'
  - speaker: Talithea
    act: press
    by: storyteller
    text: '"I had a great-aunt who once said ''change''," says Talithea. "She meant the weather, but she still went to
      live abroad."'
  - speaker: the bridge warden
    act: press
    by: storyteller
    text: '"I only meant the, ah, the consideration," says the bridge warden. "The little matter. The round things."'
  - speaker: Talithea
    act: finish
    by: storyteller
    text: Talithea calls a junior clerk over. "This person cares so much about a few coins as to go red in public. Do
      look. You may never see it again."
  - speaker: the bridge warden
    act: end
    by: storyteller
    text: '"I don''t care about them in the least," says the bridge warden, going redder. "Settle it however you please.
      I had forgotten that there was any money."'
  calls:
  - asked: 'Plain words: I mean to cross without paying.'
    reply: '"I mean to cross without paying. I am the daughter of a noble house."'
    fault: ''
  - asked: 'Plain words: I want two silver.'
    reply: '"Oh, you want two silver? I''ll give them to you. But it''s a pity not to have the gold."'
    fault: it changes the meaning
  - asked: 'Plain words: I want two silver.'
    reply: '"Oh, of course you do. Two silver, I presume? You''re a man who values his coin."'
    fault: it changes the meaning
- id: 3
  stakes:
  - to search the baggage
  - to keep his trunk shut
  verdict: Raiklin prevails by force, in a brawl.
  fell_back: false
  notice: ''
  first_line_seconds: 15.2
  seconds: 25.5
  lines:
  - speaker: Raiklin
    act: open
    by: model
    text: '"I do mean to keep my trunk shut. One mustn''t let one''s doors get jammed by the weight of one''s possessions.
      You have the face of someone about to be difficult," says Raiklin. "I should mention that I was here first."'
  - speaker: Tordan
    act: temper
    by: model
    text: '"I must search your baggage. I have no time for games. Do not tell me to be reasonable!" shouts Tordan, although
      nobody has. "I have tried it, and look where we are!"'
  - speaker: Raiklin
    act: brawl
    by: storyteller
    text: Raiklin seizes Tordan by the shoulders and attempts to shake some agreement loose.
  - speaker: Tordan
    act: press
    by: storyteller
    text: Tordan tows Raiklin a few yards by one heel, and drops it. "That is how I move furniture I dislike."
  - speaker: Raiklin
    act: press
    by: storyteller
    text: Raiklin takes Tordan's hat by both sides of the brim and rams it down to the nose. "You have been wearing that
      too high."
  - speaker: Tordan
    act: press
    by: storyteller
    text: '"This is how they are worn now," says Tordan, swinging hard at a place where nobody has ever stood.'
  - speaker: Raiklin
    act: finish
    by: storyteller
    text: Raiklin jumps, and comes down on the brim with both fists. The hat arrives at the chin, and Tordan's knees fold
      under it.
  - speaker: Tordan
    act: end
    by: storyteller
    text: Tordan sits on the worn tiles, extinguished. "The point is yours," says a small felt voice. "Pull when I say."
  calls:
  - asked: 'Plain words: I mean to keep my trunk shut.'
    reply: '"I do mean to keep my trunk shut. One mustn''t let one''s doors get jammed by the weight of one''s possessions."'
    fault: ''
  - asked: 'Plain words: I mean to search the baggage.'
    reply: '"I must search your baggage. I have no time for games."'
    fault: ''
- id: 4
  stakes:
  - Kaea wants the name of the buyer
  - Bormontal wants to keep his ledger private
  verdict: Kaea prevails in Allure.
  fell_back: false
  notice: ''
  first_line_seconds: 8.2
  seconds: 23.5
  lines:
  - speaker: Bormontal
    act: open
    by: model
    text: '"I mean to keep my ledger private. I am not a fool. Take all the time you like," says Bormontal, "so long as
      you end by agreeing with me."'
  - speaker: Kaea
    act: press
    by: model
    text: '"Ah, I want the name of the buyer. How delightful to hear from you again. I am outclassed, and I should like
      to learn something," says Kaea. "If a real artist had my side of this, how would it be done? You, for instance."'
  - speaker: Bormontal
    act: press
    by: storyteller
    text: '"Well, I should not have begun like that," says Bormontal, before prudence can get a word in.'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"I understand," says Kaea kindly. "It can''t be done. Even you could not find a way past you."'
  - speaker: Bormontal
    act: press
    by: storyteller
    text: '"I really mustn''t," says Bormontal. "Though there are at least two ways, and one of them is rather pretty."'
  - speaker: Kaea
    act: finish
    by: storyteller
    text: Kaea attempts the case again, humbly and so badly that Bormontal snatches it away and delivers it properly.
      "Oh, bravo! And what is the answer to that?"
  - speaker: Bormontal
    act: end
    by: storyteller
    text: '"There is no answer to that, that''s the beauty of it," says Bormontal, glowing. The glow fades by degrees.
      "Oh. Well, it was a pleasure to lose to somebody good."'
  calls:
  - asked: 'Plain words: I mean to keep my ledger private.'
    reply: '"I mean to keep my ledger private. I am not a fool."'
    fault: ''
  - asked: 'Plain words: I want the name of the buyer.'
    reply: '"Oh, the name of the buyer? I do not know it. But tell me who you are."'
    fault: it changes the meaning
  - asked: 'Plain words: I want the name of the buyer.'
    reply: '"Ah, I want the name of the buyer. How delightful to hear from you again."'
    fault: ''
- id: 5
  stakes:
  - Dakar wants Kaea to turn back
  - Kaea means to enter the city tonight
  verdict: Dakar prevails by force, in a brawl.
  fell_back: false
  notice: ''
  first_line_seconds: 4.1
  seconds: 15.0
  lines:
  - speaker: Kaea
    act: open
    by: model
    text: '"Oh, I must enter the city tonight. It is a lovely evening. I do so want us to stay friends," says Kaea warmly,
      "and I have thought of just what you can do about it."'
  - speaker: Dakar
    act: temper
    by: storyteller
    text: Dakar goes very quiet, and then, finding that this gives no relief, very loud. "Enough! I will not be spoken
      to like a bucket!"
  - speaker: Kaea
    act: press
    by: storyteller
    text: Kaea swings a fist from so far back that Dakar has time to watch it come, and lean.
  - speaker: Dakar
    act: press
    by: storyteller
    text: Dakar knocks Kaea into a sitting position, sits down opposite, takes both wrists and begins to row. "Aegerion
      to Thieron. Three days."
  - speaker: Kaea
    act: press
    by: storyteller
    text: Kaea braces both boots and hauls the other way, so that Dakar is fetched off the stroke. "Headwind."
  - speaker: Dakar
    act: finish
    by: storyteller
    text: '"Mund coast!" roars Dakar. "Beaching speed!" The stroke doubles, and doubles again, until Kaea is flapping
      like a wet sail.'
  - speaker: Kaea
    act: end
    by: storyteller
    text: Kaea is shipped at last, and lies in the bilge of an imaginary vessel. "Take the point. Take the whole coast."
  calls:
  - asked: 'Plain words: I mean to enter the city tonight.'
    reply: '"Oh, I must enter the city tonight. It is a lovely evening."'
    fault: ''
  - asked: 'Plain words: I want you to turn back.'
    reply: '"I want you to turn back, or I''ll shove this stick up your backside."'
    fault: it changes the meaning
  - asked: 'Plain words: I want you to turn back.'
    reply: '"I want you to turn back. You''re a dead man if you don''t."'
    fault: its remark touches what is at stake
- id: 6
  stakes:
  - his wages [6 silver]
  - to sail on the evening tide
  verdict: Irqual prevails in Greed.
  fell_back: false
  notice: ''
  first_line_seconds: 16.5
  seconds: 38.4
  lines:
  - speaker: Irqual
    act: open
    by: model
    text: '"I mean to sail on the evening tide. You are a pig, and pigs must be fed. Better people than you have asked,"
      says Irqual, "and I was sorrier to refuse."'
  - speaker: Dorrin
    act: press
    by: model
    text: '"I will have my wages, and that''s all. You''re not worth the trouble. Say it again, by all means," says Dorrin.
      "It will not work, but you did seem to enjoy it."'
  - speaker: Irqual
    act: press
    by: storyteller
    text: Irqual leans on an upturned skiff and sucks his teeth. "Is that your whole case? Trot it up and down for me.
      I thought so. Lame in the second reason."
  - speaker: Dorrin
    act: press
    by: storyteller
    text: '"It has always gone well enough for me," says Dorrin, a little hurt.'
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"It has had several owners, too," says Irqual. "I heard a tinker using it last winter, and it was wheezing
      then."'
  - speaker: Dorrin
    act: press
    by: storyteller
    text: '"Old, I grant you," says Dorrin, "and it has carried me past better judges than you."'
  - speaker: Irqual
    act: finish
    by: storyteller
    text: '"I will take it off your hands for nothing, and that is a kindness," says Irqual. "Tomorrow you would have
      to pay somebody to drag it away."'
  - speaker: Dorrin
    act: end
    by: storyteller
    text: Dorrin lets the case go for nothing, and is left with the feeling of having been let off lightly.
  calls:
  - asked: 'Plain words: I mean to sail on the evening tide.'
    reply: '"I mean to sail on the evening tide. Your price, then."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I mean to sail on the evening tide.'
    reply: '"I mean to sail on the evening tide. You are a pig, and pigs must be fed."'
    fault: ''
  - asked: 'Plain words: I want my wages.'
    reply: '"I will have my wages, and that''s all. You''re not worth the trouble."'
    fault: ''
  - asked: 'Plain words: Very well, you may sail on the evening tide.'
    reply: '"Very well, you may sail on the evening tide. Be sure to pay me for it."'
    fault: its remark touches what is at stake
- id: 7
  stakes:
  - a bed for the night
  - Lark sleeps in the stable
  verdict: Lark prevails in Allure.
  fell_back: false
  notice: ''
  first_line_seconds: 30.5
  seconds: 30.5
  lines:
  - speaker: the innkeeper
    act: open
    by: storyteller
    text: '"In Mund a herald would tell you this," says the innkeeper. "I shall have my way. Imagine the trumpet."'
  - speaker: Lark
    act: temper
    by: model
    text: '"I am in need of a bed for the night. It''s not quite my usual style, but I suppose it will do." Lark calls
      the innkeeper something from home. Nobody here has ever seen the animal, but the drift is plain.'
  - speaker: the innkeeper
    act: press
    by: storyteller
    text: The innkeeper leans with easy grace on a trestle table, which turns out to be a little farther off.
  - speaker: Lark
    act: finish
    by: storyteller
    text: Lark lights up at the sight of the innkeeper. "Oh, good, it's you. I was afraid it would be somebody difficult."
  - speaker: the innkeeper
    act: end
    by: storyteller
    text: '"No, only me," says the innkeeper, and gives way at once, rather than be mistaken for the other person.'
  calls:
  - asked: 'Plain words: I want a bed for the night.'
    reply: '"I''ll have a bed for the night, and then I''m off. I don''t know where I''ll be tomorrow."'
    fault: its remark promises something more
  - asked: 'Plain words: I want a bed for the night.'
    reply: '"I am in need of a bed for the night. It''s not quite my usual style, but I suppose it will do."'
    fault: ''
- id: 8
  stakes:
  - the seat at the high table
  - Talithea apologises
  verdict: Talithea prevails by force, in a brawl.
  fell_back: false
  notice: ''
  first_line_seconds: 40.4
  seconds: 40.4
  lines:
  - speaker: Zubaira
    act: open
    by: storyteller
    text: Zubaira nods towards a carved chest. "Try your arguments on that, if you like. It is the more likely of us to
      come round."
  - speaker: Talithea
    act: temper
    by: model
    text: '"I demand the seat at the high table. I am a noble, you know." Talithea turns white, and then extremely formal.
      "You will withdraw that, and the tone, and the manner in which you are standing."'
  - speaker: Zubaira
    act: brawl
    by: storyteller
    text: The next argument that Zubaira advances has knuckles on it, and Talithea is obliged to take it seriously.
  - speaker: Talithea
    act: press
    by: storyteller
    text: Talithea reaches through a flurry of fists, takes Zubaira by the ear and turns it. "You have not been using
      this, so I shall."
  - speaker: Zubaira
    act: press
    by: storyteller
    text: '"Ow," says Zubaira. "That has no effect on me. None, ow, whatever."'
  - speaker: Talithea
    act: finish
    by: storyteller
    text: Talithea shakes off all interference and tows the ear in a wide circle, lower and lower, until it rests on the
      polished floor. "Can you hear me now?"
  - speaker: Zubaira
    act: end
    by: storyteller
    text: '"Every word," says Zubaira, from beside it. "It is an excellent point, and it is yours."'
  calls:
  - asked: 'Plain words: I want you to apologise.'
    reply: '"I demand an apology. It''s not a difficult request."'
    fault: it changes the meaning
  - asked: 'Plain words: I want you to apologise.'
    reply: '"I demand an apology. I have not a moment to waste."'
    fault: it changes the meaning
  - asked: 'Plain words: I want the seat at the high table.'
    reply: '"I demand the seat at the high table. I am a noble, you know."'
    fault: ''
- id: 9
  stakes:
  - take the mule
  - keep the mule
  verdict: Raiklin prevails in Wisdom.
  fell_back: false
  notice: ''
  first_line_seconds: 22.9
  seconds: 40.8
  lines:
  - speaker: Raiklin
    act: open
    by: model
    text: '"I must keep the mule. It is a matter of utility and practicality. This is my last word on the subject," says
      Raiklin, with plenty more in reserve.'
  - speaker: Hrolda
    act: press
    by: model
    text: '"I mean to take the mule. I will not be stopped. Good," says Hrolda, brightening. "I was afraid you would agree,
      and then what would we do all day?"'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"In Aprina logic is taught by the artillery," says Raiklin. "One shot long, one short, and then the truth.
      Would you say that you are never wrong?"'
  - speaker: Dakar
    act: press
    by: storyteller
    text: '"Hardly ever," says Dakar. "Well, not never. Why are you holding up your thumb?"'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"Long, as expected. Then are you always wrong? No. Short." Raiklin makes a small adjustment. "We are a cautious
      people. We like to have both edges."'
  - speaker: Hrolda
    act: press
    by: storyteller
    text: '"I don''t care for this," says Hrolda, moving a little nearer to a forgotten boundary stone. "It has gone very
      quiet."'
  - speaker: Raiklin
    act: finish
    by: storyteller
    text: '"So you are wrong now and then," says Raiklin, sighting along the thumb. "The last time, just before you found
      out, did it feel any different from this?"'
  - speaker: Dakar
    act: end
    by: storyteller
    text: Dakar stands quite still while the dust settles. "No. It felt exactly like this. Cease fire, I am coming out."
  calls:
  - asked: 'Plain words: I mean to keep the mule.'
    reply: '"I must keep the mule. It is a matter of utility and practicality."'
    fault: ''
  - asked: 'Plain words: I mean to take the mule.'
    reply: '"I''m taking the mule. You''re going to be sorry."'
    fault: it changes the meaning
  - asked: 'Plain words: I mean to take the mule.'
    reply: '"I mean to take the mule. I will not be stopped."'
    fault: ''
- id: 10
  stakes:
  - Sefa wants Irqual to change course for Oretes
  - Irqual means to hold his course
  verdict: Irqual prevails in Guile.
  fell_back: false
  notice: ''
  first_line_seconds: 46.2
  seconds: 46.2
  lines:
  - speaker: Irqual
    act: open
    by: storyteller
    text: Irqual hooks an arm through the rigging. "Everything else aboard may pitch and roll, but I am staying exactly
      as I am."
  - speaker: Sefa
    act: press
    by: model
    text: '"I do hope you will change course for Oretes, my dear. It is a lovely place to visit. It was handsome of you
      to give in just now," says Sefa, settling against a sea chest. "Few people could have done it so gracefully."'
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"Did I?" says Irqual. "I remember clearing my throat. I did not think it had gone as far as that."'
  - speaker: Sefa
    act: temper
    by: storyteller
    text: '"I will sue you!" shrieks Sefa. "I will sue your heirs, your landlord and your cat!"'
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"But it''s you!" cries Irqual. "After all these years! And to think that we are squabbling, after what I did
      for you at the wedding."'
  - speaker: Sefa
    act: press
    by: storyteller
    text: '"Of course, the wedding," says Sefa, smiling in terror. "How very well you are looking, old... old thing."'
  - speaker: Irqual
    act: finish
    by: storyteller
    text: Irqual's smile fades by degrees. "You have forgotten. And I never told a soul whose fault it was about the swan.
      I let them think it was me."
  - speaker: Sefa
    act: end
    by: storyteller
    text: '"Forgotten? Never!" says Sefa, scarlet. "Have it your way, it is the least I can do." And later, humbly: "Did
      the swan recover?"'
  calls:
  - asked: 'Plain words: I mean to hold my course.'
    reply: '"I mean to hold my course, and you''d better not get in the way."'
    fault: it changes the meaning
  - asked: 'Plain words: I mean to hold my course.'
    reply: '"I mean to hold my course, you can''t have it both ways."'
    fault: it changes the meaning
  - asked: 'Plain words: I want you to change course for Oretes.'
    reply: '"I do hope you will change course for Oretes, my dear. It is a lovely place to visit."'
    fault: ''
- id: 11
  stakes:
  - Irqual lashes out at a passing dwarf
  verdict: Irqual prevails in Power.
  fell_back: true
  notice: 'This model only voices the stakes: word them as "Kaea wants to ..." for it to join in.'
  first_line_seconds: null
  seconds: 0.0
  lines:
  - speaker: Dorrin
    act: open
    by: storyteller
    text: '"Talking is extra," says Dorrin sourly. "For you I shall do it at cost, and you will come round."'
  - speaker: Irqual
    act: press
    by: storyteller
    text: Irqual sets a shoulder against Dorrin's and heaves. "Push, then. Let us have everything you have got."
  - speaker: Dorrin
    act: press
    by: storyteller
    text: Dorrin pushes, with a great deal of noise and both boots sliding. "There is more. It is on its way."
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"Is that all?" says Irqual, whose cheek is by now so squashed that it comes out as a sort of quack.'
  - speaker: Dorrin
    act: press
    by: storyteller
    text: Dorrin shuts both eyes and leans further. "I am not," Dorrin grunts, "a person who can be goaded."
  - speaker: Irqual
    act: finish
    by: storyteller
    text: Irqual waits for the very top of the effort, says, "You may be right," and steps aside, lending a hand to the
      passing collar.
  - speaker: Dorrin
    act: end
    by: storyteller
    text: Dorrin travels a good way, the last of it face down. "Keep the point," comes the call. "I shan't walk back for
      it."
  calls: []
- id: 12
  stakes:
  - to seize the elixirs
  - to bring the elixirs through
  verdict: Kaea and Lark prevail in Pride.
  fell_back: false
  notice: ''
  first_line_seconds: 18.3
  seconds: 40.3
  lines:
  - speaker: Kaea
    act: open
    by: model
    text: '"I mean to bring the elixirs through. I am just a little late." Kaea smiles at Tordan with every appearance
      of goodwill. "I am prepared to meet you halfway, provided that halfway is here."'
  - speaker: Tordan
    act: press
    by: model
    text: '"I mean to seize the elixirs. I have no time for idle chatter. Ingenious," says Tordan, "but it will not bear
      weight. I can see the glue from here."'
  - speaker: Lark
    act: press
    by: storyteller
    text: Lark uncovers, and the rest of the party does the same. "We shall observe a silence for your good name, which
      passed away just now, in opposing us."
  - speaker: Bormontal
    act: press
    by: storyteller
    text: '"It is only a bit poorly," says Bormontal. "Put them on again. People are looking."'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"We knew it only slightly," intones Kaea, "but it was always, ah. It had a number of letters in it."'
  - speaker: Tordan
    act: press
    by: storyteller
    text: Tordan sees a waiting merchant stop and uncover too, and is annoyed to feel a lump in the throat.
  - speaker: Lark
    act: finish
    by: storyteller
    text: '"Wait," says Lark, lifting a hand. "We thought we saw it stir. One gracious word might bring it round, but
      it would have to be now."'
  - speaker: Bormontal
    act: end
    by: storyteller
    text: '"I yield, with my compliments," says Bormontal in a rush. There is a murmur of thanksgiving, and the hats go
      on again.'
  calls:
  - asked: 'Plain words: I mean to bring the elixirs through.'
    reply: '"I mean to bring the elixirs through. I am just a little late."'
    fault: ''
  - asked: 'Plain words: I mean to seize the elixirs.'
    reply: '"I mean to seize the elixirs. I have no time for idle chatter."'
    fault: ''
- id: 13
  stakes:
  - Oily Jansen wants a lamp and some ink
  - Tordan wants Oily Jansen to stop singing
  verdict: Tordan prevails in Craft.
  fell_back: false
  notice: ''
  first_line_seconds: 24.7
  seconds: 49.5
  lines:
  - speaker: Tordan
    act: open
    by: model
    text: '"Please stop singing. It is against the regulations." Tordan breaks a glass bead at Oily Jansen''s feet. "Ythan
      distillate, thrice run, duty paid. It puts one to sleep from the bottom up, so that we can go on talking."'
  - speaker: Oily Jansen
    act: press
    by: storyteller
    text: Oily Jansen hops up on a stone bench, above the fumes. "Heavier than air, then. You should not be so proud of
      explaining things."
  - speaker: Tordan
    act: finish
    by: storyteller
    text: Tordan breaks a second bead, at collar height, and sets a small cushion on the old straw. "You have about a
      dozen words left. The cushion is charged separately."
  - speaker: Oily Jansen
    act: end
    by: storyteller
    text: '"Then the point is yours," says Oily Jansen, subsiding on to it, "and I think the price is perfectly scandal."'
  calls:
  - asked: 'Plain words: I want you to stop singing.'
    reply: '"I require silence. This is not a time for singing."'
    fault: it changes the meaning
  - asked: 'Plain words: I want you to stop singing.'
    reply: '"Please stop singing. It is against the regulations."'
    fault: ''
  - asked: 'Plain words: I want a lamp and some ink.'
    reply: '"I want a lamp and some ink. I''ll be needing them to write my book about the time I met your father."'
    fault: its remark touches what is at stake
- id: 14
  stakes:
  - Zubaira buys the grey mare cheaply
  - Hrolda gets the full price
  verdict: Hrolda prevails by force, in a brawl.
  fell_back: false
  notice: ''
  first_line_seconds: 44.0
  seconds: 44.0
  lines:
  - speaker: Hrolda
    act: open
    by: storyteller
    text: '"Everything in this market can be haggled over," says Hrolda, "and you have had the bad luck to find the exception."'
  - speaker: Zubaira
    act: press
    by: model
    text: '"I mean to buy the grey mare cheaply. You know as well as I do that such bargains are rare. Everybody has a
      price," says Zubaira, "and yours is showing. I should tuck it in, before somebody offers less."'
  - speaker: Hrolda
    act: temper
    by: storyteller
    text: '"That is the stupidest thing I ever heard," says Hrolda, white to the lips, "and I have heard you say all the
      others."'
  - speaker: Zubaira
    act: press
    by: storyteller
    text: Zubaira tries a trip, and stands for a while with one leg round Hrolda's, like ivy.
  - speaker: Hrolda
    act: press
    by: storyteller
    text: Hrolda takes Zubaira under the arms, lifts, and bumps her down on the trodden straw. "That is one coin. We shall
      go through the whole sum."
  - speaker: Zubaira
    act: press
    by: storyteller
    text: '"That was never a whole one," says Zubaira, jolted into haggling. "It was clipped."'
  - speaker: Hrolda
    act: finish
    by: storyteller
    text: Hrolda tears Zubaira loose from everything and hoists again, higher. "I have lost count. We shall start afresh,
      and to be safe we shall do it in coppers."
  - speaker: Zubaira
    act: end
    by: storyteller
    text: Zubaira does the multiplication in mid-air. "The point is yours, I accept your figure! Put me down in round
      numbers."
  calls:
  - asked: 'Plain words: I want the full price.'
    reply: '"I want the full price. And if you don''t pay, I''ll tell all the other villagers that you''re selling stolen
      goods."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I want the full price.'
    reply: '"I want the full price, and I''ll give you a good kick in return."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I mean to buy the grey mare cheaply.'
    reply: '"I mean to buy the grey mare cheaply. You know as well as I do that such bargains are rare."'
    fault: ''
- id: 15
  stakes:
  - to be rowed across before dark
  - to finish his supper
  verdict: Raiklin prevails in Wisdom.
  fell_back: false
  notice: ''
  first_line_seconds: 4.3
  seconds: 9.2
  lines:
  - speaker: the bridge warden
    act: open
    by: model
    text: '"I mean to finish my supper. I am not a mindless beast, you know." The bridge warden leans on an old crate
      and gets comfortable. "I have nothing else to do today. Have you?"'
  - speaker: Raiklin
    act: press
    by: model
    text: '"I mean to be rowed across before dark. It is the only reasonable course." Raiklin traces a square on the dust
      and quarters it. "Either you are right or wrong, and either you insist or give way. Come and stand in each."'
  - speaker: the bridge warden
    act: press
    by: storyteller
    text: '"Which is the one where I am right?" says the bridge warden, picking a way in. "It isn''t very big."'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"Wrong and insisting, you are a fool," says Raiklin. "Right and insisting, a bore. Feel how cramped they both
      are."'
  - speaker: the bridge warden
    act: press
    by: storyteller
    text: '"You have left out the square where I walk off the diagram," says the bridge warden. "It is the large one,
      all round."'
  - speaker: Raiklin
    act: finish
    by: storyteller
    text: '"Give way when wrong, and you are wise," says Raiklin. "Give way when right, and you are a saint. You need
      never even find out which."'
  - speaker: the bridge warden
    act: end
    by: storyteller
    text: The bridge warden checks the working, hops once to the left, and stays there. "I give way. I rather think I
      am the saint."
  calls:
  - asked: 'Plain words: I mean to finish my supper.'
    reply: '"I mean to finish my supper. I am not a mindless beast, you know."'
    fault: ''
  - asked: 'Plain words: I mean to be rowed across before dark.'
    reply: '"I mean to be rowed across before dark. It is the only reasonable course."'
    fault: ''
- id: 16
  stakes:
  - to drive Tordan off
  - to hold the road
  verdict: Dakar prevails in combat, and the other side flees.
  fell_back: false
  notice: ''
  first_line_seconds: 3.8
  seconds: 8.6
  lines:
  - speaker: Dakar
    act: open
    by: model
    text: '"I mean to drive you off. I will not stand for this." Dakar goes in singing, as the Aeg do. It is a rowing
      song, and Tordan is to be the water.'
  - speaker: Tordan
    act: press
    by: model
    text: '"I mean to hold the road. You are not going to outrun me, I assure you." Tordan makes Dakar duck so suddenly
      that something clicks.'
  - speaker: Dakar
    act: press
    by: storyteller
    text: Everything that Dakar has been trying to do comes right at once, and Tordan reels.
  - speaker: Tordan
    act: press
    by: storyteller
    text: There is nothing clever in what Tordan does with his sword. It merely works, and Dakar's knees know it.
  - speaker: Dakar
    act: finish
    by: storyteller
    text: Dakar has noticed what Tordan always does next, and gets there first with his greatsword.
  - speaker: Tordan
    act: end
    by: storyteller
    text: Tordan turns and runs, and proves to have been keeping a good deal in reserve.
  calls:
  - asked: 'Plain words: I mean to drive you off.'
    reply: '"I mean to drive you off. I will not stand for this."'
    fault: ''
  - asked: 'Plain words: I mean to hold the road.'
    reply: '"I mean to hold the road. You are not going to outrun me, I assure you."'
    fault: ''
- id: 17
  stakes:
  - to take Lark alive
  - to stay free
  verdict: Irqual prevails.
  fell_back: false
  notice: ''
  first_line_seconds: 4.6
  seconds: 7.8
  lines:
  - speaker: Irqual
    act: open
    by: model
    text: '"I mean to take you alive. You''re worth a pretty penny, after all." Irqual waits until Lark is passing a bale
      of wet wool, where there is least room to dodge, and moves.'
  - speaker: Lark
    act: press
    by: model
    text: '"I mean to stay free, you see. It''s the way of the world." Lark gets both feet against Irqual and straightens
      out. There is suddenly plenty of room.'
  - speaker: Irqual
    act: finish
    by: storyteller
    text: Irqual backs Lark against the bale of wet wool and shuts off left and right together.
  - speaker: Lark
    act: end
    by: storyteller
    text: Lark is taken, and is trussed by Irqual with a knot that gets tighter on being argued with.
  calls:
  - asked: 'Plain words: I mean to take you alive.'
    reply: '"I mean to take you alive. You''re worth a pretty penny, after all."'
    fault: ''
  - asked: 'Plain words: I mean to stay free.'
    reply: '"I mean to stay free, you see. It''s the way of the world."'
    fault: ''
- id: 18
  stakes:
  - Sefa wants to borrow the sealed atlas
  - Raiklin wants her to leave the library
  verdict: Sefa prevails in Guile.
  fell_back: false
  notice: ''
  first_line_seconds: 2.1
  seconds: 4.1
  lines:
  - speaker: Raiklin
    act: open
    by: model
    text: '"I must insist that you leave the library. Your presence does not conform to my research." Raiklin raises one
      finger, as taught in the academies. "First I shall show that I am right. There is no second part."'
  - speaker: Sefa
    act: press
    by: model
    text: '"I mean to borrow the sealed atlas. It will come in handy for my next case." Sefa draws a folded paper halfway
      out of a pocket, and pushes it back. "No. I told the writer that I would use it only if I had to."'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"That is a laundry list," says Raiklin. "I could see the word ''stockings'' from here."'
  - speaker: Sefa
    act: press
    by: storyteller
    text: '"I hope you will always think it harmless," says Sefa. "The first page is really quite affectionate."'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"Whatever it says, I was younger then," says Raiklin, "and the gate was already open."'
  - speaker: Sefa
    act: finish
    by: storyteller
    text: Sefa sighs, unfolds the paper, beckons a footman into earshot, and clears her throat. "'It is time somebody
      knew the truth about...'"
  - speaker: Raiklin
    act: end
    by: storyteller
    text: '"That will do! The point is yours," says Raiklin. The paper goes back in its pocket, having accused nobody
      of anything but four stockings and a shirt.'
  calls:
  - asked: 'Plain words: I want you to leave the library.'
    reply: '"I must insist that you leave the library. Your presence does not conform to my research."'
    fault: ''
  - asked: 'Plain words: I mean to borrow the sealed atlas.'
    reply: '"I mean to borrow the sealed atlas. It will come in handy for my next case."'
    fault: ''
- id: 19
  stakes:
  - Who has the right of way on a narrow road
  verdict: Talithea prevails in Pride.
  fell_back: true
  notice: 'This model only voices the stakes: word them as "Kaea wants to ..." for it to join in.'
  first_line_seconds: null
  seconds: 0.0
  lines:
  - speaker: Dorrin
    act: open
    by: storyteller
    text: Dorrin halts on the crown of the road. "The carts can go round. We stay here until you see it my way."
  - speaker: Talithea
    act: press
    by: storyteller
    text: Talithea's hat falls on the gravel, midway between the parties. "My hat is down," Talithea remarks, and does
      not so much as glance at it.
  - speaker: Dorrin
    act: press
    by: storyteller
    text: '"I hope that you will be very happy apart," says Dorrin, and puts both hands in his pockets.'
  - speaker: Talithea
    act: press
    by: storyteller
    text: '"I have never picked up a hat," says Talithea. "I am told that it is done by bending. Somebody has always been
      there who knew."'
  - speaker: Dorrin
    act: press
    by: storyteller
    text: Dorrin tries to go on with the argument, but the hat lies in the middle of every sentence.
  - speaker: Talithea
    act: finish
    by: storyteller
    text: Talithea extends one hand, palm upward, at the height where a hat would be returned, and gazes into the distance
      with perfect confidence.
  - speaker: Dorrin
    act: end
    by: storyteller
    text: Dorrin bears it for as long as flesh can, then stoops, and even brushes the brim. After that it seems idle to
      dispute the rest.
  calls: []
- id: 20
  stakes:
  - The innkeeper wants Oily Jansen to pay his bill [3 silver]
  - another week of credit
  verdict: Oily Jansen prevails in Guile.
  fell_back: false
  notice: ''
  first_line_seconds: 2.2
  seconds: 2.2
  lines:
  - speaker: Oily Jansen
    act: open
    by: storyteller
    text: Oily Jansen gives the room a cheery wave. "I told them on the way in that if you got the better of me, you would
      be standing drinks all night."
  - speaker: the innkeeper
    act: press
    by: model
    text: '"You will pay your bill, as you would to a noble. You are but a humble servant. You have not spoken to a soul
      here," says the innkeeper, "and the last time you waved, the potboy hid."'
  - speaker: Oily Jansen
    act: finish
    by: storyteller
    text: Oily Jansen climbs on a bench and raises a mug. "Friends! I think I am about to be beaten!" The room, which
      will cheer anything, cheers.
  - speaker: the innkeeper
    act: end
    by: storyteller
    text: '"No, no! I have lost!" shouts the innkeeper, hauling at Oily Jansen''s coat. "Lost fairly, and on every count!"
      The room cheers that as well.'
  calls:
  - asked: 'Plain words: I want you to pay your bill.'
    reply: '"You will pay your bill, as you would to a noble. You are but a humble servant."'
    fault: ''
- id: 21
  stakes:
  - to sell her a water clock
  - to leave with her purse unopened
  verdict: Zubaira prevails in Craft.
  fell_back: false
  notice: ''
  first_line_seconds: 2.0
  seconds: 5.8
  lines:
  - speaker: Zubaira
    act: open
    by: model
    text: '"I mean to leave with my purse unopened. It is a common enough practice." Zubaira prices Bormontal at a glance,
      and rounds down. "I can afford to go on far longer than you can."'
  - speaker: Bormontal
    act: press
    by: storyteller
    text: '"I think not," says Bormontal, and after a pause for reflection, "Yes, that is what I think."'
  - speaker: Zubaira
    act: press
    by: storyteller
    text: Zubaira walks once round Bormontal, dribbling something from a flask. "Eel butter. You are on an island, and
      I should not try the crossing." Somewhere, somebody coughs.
  - speaker: Bormontal
    act: press
    by: storyteller
    text: Bormontal drops his hat on the shining ring and sets one foot on it. "And here is the ferry."
  - speaker: Zubaira
    act: press
    by: storyteller
    text: '"It spreads as it warms," says Zubaira. "You had a yard of dry land just now. I should think about which foot
      you prefer."'
  - speaker: Bormontal
    act: press
    by: storyteller
    text: Bormontal crouches, and measures the distance. "If I fall, I shall slide, and I have been working out at whom."
  - speaker: Zubaira
    act: finish
    by: storyteller
    text: Zubaira empties the flask over the last dry patch, and gives Bormontal's sleeve the smallest tweak. "There is
      nothing to stop you now. Nothing at all."
  - speaker: Bormontal
    act: end
    by: storyteller
    text: Bormontal comes round, seated, for the third time. "I yield," and on the fourth, "the point."
  calls:
  - asked: 'Plain words: I mean to leave with my purse unopened.'
    reply: '"I mean to leave with my purse unopened. It is a common enough practice."'
    fault: ''
  - asked: 'Plain words: I mean to sell you a water clock.'
    reply: '"I mean to sell you a water clock, and nothing else. You will not find any other."'
    fault: it changes the meaning
  - asked: 'Plain words: I mean to sell you a water clock.'
    reply: '"I will sell you a water clock. You are to pay the exact price, or leave it unsold."'
    fault: its remark touches what is at stake
- id: 22
  stakes:
  - passage to Hai
  - Kaea scrubs the deck
  verdict: Kaea prevails in Allure.
  fell_back: true
  notice: 'This model only voices the stakes: word them as "Kaea wants to ..." for it to join in.'
  first_line_seconds: null
  seconds: 0.0
  lines:
  - speaker: Irqual
    act: open
    by: storyteller
    text: '"There is a way forward and a way back," says Irqual. "I have decided which of us is having which."'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"All this about who may go where," says Kaea, "is only a country dance with the tune left out. Everybody take
      a place! I shall call the figures."'
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"I don''t know the steps," says Irqual, which is a long way short of refusing.'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"Forward and back, and round you go!" sings Kaea, and an idle rigger is swept in, protesting, and proves to
      have a gift.'
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"This settles nothing," says Irqual, going by. "Nothing at all," on the way back.'
  - speaker: Kaea
    act: finish
    by: storyteller
    text: '"Cross over, cast off, and stand!" calls Kaea. The whole breathless company halts, with everybody on precisely
      the side that Kaea has wanted all along.'
  - speaker: Irqual
    act: end
    by: storyteller
    text: Irqual sees it, and sees that to move now would spoil the pattern. "Oh, let it stand. It came out so nicely."
  calls: []
- id: 23
  stakes:
  - to pass the cairn unrobbed
  - Hrolda wants their boots
  verdict: Lark, Dorrin and Raiklin prevail in Wisdom.
  fell_back: false
  notice: ''
  first_line_seconds: 2.5
  seconds: 4.8
  lines:
  - speaker: Hrolda
    act: open
    by: model
    text: '"I want your boots. I will not be denied. I have swallowed a great deal of this road today," says Hrolda, spitting
      some out, "and I am not swallowing anything from you."'
  - speaker: Lark
    act: press
    by: storyteller
    text: '"We carry our argument in pieces, for ease of travel," says Lark. "Each of us has a premise. Kindly inspect
      them separately, and say if any is unsound."'
  - speaker: Hrolda
    act: press
    by: storyteller
    text: Hrolda goes along the row. "'Sensible people change their minds.' 'You are sensible.' Well, those seem harmless."
  - speaker: Dorrin
    act: press
    by: storyteller
    text: '"One of us had another, about fish," says Dorrin, "but we think it belongs to a different argument."'
  - speaker: Hrolda
    act: press
    by: storyteller
    text: '"I have passed the parts," says Hrolda. "I have also passed flour and eggs, without undertaking to be a pudding."'
  - speaker: Raiklin
    act: finish
    by: storyteller
    text: '"Then we assemble it," says Raiklin, and the company links arms. "The last piece is that a mind never seen
      to change belongs to a fool. You may step in whenever you like."'
  - speaker: Hrolda
    act: end
    by: storyteller
    text: Hrolda walks all round the structure and tries it with a boot. "And it packs so small. Very well, I am sensible.
      Watch me change."
  calls:
  - asked: 'Plain words: I want your boots.'
    reply: '"I want your boots. And I will take them, too."'
    fault: its remark promises something more
  - asked: 'Plain words: I want your boots.'
    reply: '"I want your boots. I will not be denied."'
    fault: ''
  - asked: 'Plain words: I mean to pass the cairn unrobbed.'
    reply: '"I mean to pass the cairn unrobbed. By my troth, I swear it."'
    fault: its remark touches what is at stake
- id: 24
  stakes:
  - Sefa wants Talithea to sign the deed
  - Talithea means to have Sefa thrown out
  verdict: Talithea prevails in Pride.
  fell_back: false
  notice: ''
  first_line_seconds: 2.3
  seconds: 4.1
  lines:
  - speaker: Talithea
    act: open
    by: model
    text: '"I mean to have you thrown out. The very thought of it is a slap in the face." Talithea walks the length of
      the hall, without hurry, and takes the great chair at the top. "I find that I hear better from here. State your
      business from the door."'
  - speaker: Sefa
    act: press
    by: model
    text: '"You must sign the deed. Your signature is required, of course. Are you allowed to sit there?" calls Sefa,
      and the rafters say it again, in a sillier voice.'
  - speaker: Talithea
    act: finish
    by: storyteller
    text: Talithea leans back beneath the carved canopy, with a row of painted ancestors on either hand, and assumes their
      expression. "Well? We are all waiting."
  - speaker: Sefa
    act: end
    by: storyteller
    text: Sefa looks along the row, and cannot find one sympathetic nose. "It was nothing. I agree with the family."
  calls:
  - asked: 'Plain words: I mean to have you thrown out.'
    reply: '"I mean to have you thrown out. The very thought of it is a slap in the face."'
    fault: ''
  - asked: 'Plain words: I want you to sign the deed.'
    reply: '"You must sign the deed. Your signature is required, of course."'
    fault: ''
- id: 25
  stakes:
  - to free the rowers
  - to keep his cargo
  verdict: Hrolda prevails in combat, and the other side flees.
  fell_back: false
  notice: ''
  first_line_seconds: 5.4
  seconds: 5.4
  lines:
  - speaker: Hrolda
    act: open
    by: storyteller
    text: Hrolda shifts her weight, glances once at the way out, and chooses Irqual instead.
  - speaker: Irqual
    act: press
    by: model
    text: '"I mean to keep my cargo. I am not in the business of charity." Irqual looks high and goes low. The breath
      leaves Hrolda with a noise like a trodden bagpipe.'
  - speaker: Hrolda
    act: press
    by: storyteller
    text: One moment's inattention is all that Hrolda needs with her axe, and Irqual supplies two.
  - speaker: Irqual
    act: press
    by: storyteller
    text: Irqual drives Hrolda the whole way across the planks without once letting her get both feet down.
  - speaker: Hrolda
    act: finish
    by: storyteller
    text: Hrolda herds Irqual up against a bale of wet wool, where there is no more backwards to be had, and strikes.
  - speaker: Irqual
    act: end
    by: storyteller
    text: All at once Irqual is a long way off and getting smaller. Hrolda is left with the field and a stitch.
  calls:
  - asked: 'Plain words: I mean to free the rowers.'
    reply: '"I mean to free the rowers. I will chop your fingers off, you hear me."'
    fault: its remark promises something more
  - asked: 'Plain words: I mean to free the rowers.'
    reply: '"I mean to free the rowers. You will be sorry you ever called me madam."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I mean to keep my cargo.'
    reply: '"I mean to keep my cargo. I am not in the business of charity."'
    fault: ''
- id: 26
  stakes:
  - Zubaira wants Tordan to stamp her papers today
  - Tordan wants her to wait her turn
  verdict: Zubaira prevails in Wealth.
  fell_back: false
  notice: ''
  first_line_seconds: 1.8
  seconds: 5.7
  lines:
  - speaker: Tordan
    act: open
    by: model
    text: '"I insist you wait your turn. The law is clear on this point." Tordan speaks up over the thud of stamps. "You
      may have my position in triplicate, but it will read the same each time."'
  - speaker: Zubaira
    act: press
    by: model
    text: '"I expect you to stamp my papers today. You are a most efficient servant. We must know some of the same people,"
      says Zubaira. "Whom are you most afraid of? I expect they dine with me."'
  - speaker: Tordan
    act: press
    by: storyteller
    text: '"I am not afraid of anybody," says Tordan, and very plainly thinks of someone.'
  - speaker: Zubaira
    act: finish
    by: storyteller
    text: '"No need to tell me. I shall ask all round the table," says Zubaira, "and describe you, and sigh a little.
      Somebody always says, ''Leave it with me.''"'
  - speaker: Tordan
    act: end
    by: model
    text: Tordan can hear exactly the voice in which it would be said, and gives way, asking not to be described. "Very
      well, I will stamp your papers today. You know the rules," says Tordan.
  calls:
  - asked: 'Plain words: I want you to wait your turn.'
    reply: '"I insist you wait your turn. The law is clear on this point."'
    fault: ''
  - asked: 'Plain words: I want you to stamp my papers today.'
    reply: '"I expect you to stamp my papers today. You are a most efficient servant."'
    fault: ''
  - asked: 'Plain words: Very well, I will stamp your papers today.'
    reply: '"Very well, I will stamp your papers today. You know the rules."'
    fault: ''
- id: 27
  stakes:
  - Get the red mushrooms
  - Make the witch go away
  verdict: Kaea prevails in Craft.
  fell_back: false
  notice: ''
  first_line_seconds: 4.1
  seconds: 4.1
  lines:
  - speaker: Dakar
    act: open
    by: storyteller
    text: Dakar states the case once for Kaea and once, louder, for a woodcutter. "Now there is a witness, and I cannot
      possibly back down."
  - speaker: Kaea
    act: press
    by: model
    text: '"I really do want the red mushrooms. I am so grateful for your generosity." Kaea lights a pellet and drops
      in a thread from Dakar''s coat. A small brown cloud gets up and looks about. "It has your scent now."'
  - speaker: Dakar
    act: press
    by: storyteller
    text: '"I am not afraid of weather," says Dakar, stepping aside. The cloud steps aside too.'
  - speaker: Kaea
    act: press
    by: storyteller
    text: Kaea whistles to the cloud, which has wandered off after the woodcutter. "Not that one, here! It is only young."
  - speaker: Dakar
    act: press
    by: storyteller
    text: '"I can see quite enough," coughs Dakar, offering this remark to a rotten log.'
  - speaker: Kaea
    act: finish
    by: storyteller
    text: Kaea drops in the rest of the pellet, and Dakar vanishes from the boots up. "They live about nine years. It
      will want to sleep on the bed."
  - speaker: Dakar
    act: end
    by: storyteller
    text: A hand comes out of the murk, waving, and Dakar follows it with a croak. "Have the point. Call it off."
  calls:
  - asked: 'Plain words: I want the red mushrooms.'
    reply: '"Oh, red mushrooms! I must have them. You are so good to me."'
    fault: it changes the meaning
  - asked: 'Plain words: I want the red mushrooms.'
    reply: '"I really do want the red mushrooms. I am so grateful for your generosity."'
    fault: ''
- id: 28
  stakes:
  - to learn who hired her
  - to get her letter back
  verdict: Sefa prevails in Guile.
  fell_back: false
  notice: ''
  first_line_seconds: 10.5
  seconds: 10.5
  lines:
  - speaker: Sefa
    act: open
    by: storyteller
    text: Sefa stares at Oily Jansen's feet in dismay. "You have stood like that, and contradicted me. Hereabouts that
      is an offer to support me for life."
  - speaker: Oily Jansen
    act: press
    by: model
    text: '"I mean to learn who hired you, and why. And I must say... you''re a bit of an odd duck. I have been hereabouts
      for quite as long as you," says Oily Jansen, "and I have not acquired a single dependant."'
  - speaker: Sefa
    act: finish
    by: storyteller
    text: Sefa opens both arms. "One more cross word makes it binding. I rise at noon, I cannot digest cheap food, and
      I am learning the bagpipe."
  - speaker: Oily Jansen
    act: end
    by: storyteller
    text: '"I take back every syllable," says Oily Jansen, retreating from the arms. "You are in the right, and must find
      some other home."'
  calls:
  - asked: 'Plain words: I want my letter back.'
    reply: '"I would be most grateful if you could return my letter. It is quite important."'
    fault: it changes the meaning
  - asked: 'Plain words: I want my letter back.'
    reply: '"I am sure you would like your letter back. A delicate matter, indeed."'
    fault: it changes the meaning
  - asked: 'Plain words: I mean to learn who hired you.'
    reply: '"I mean to learn who hired you, and why. And I must say... you''re a bit of an odd duck."'
    fault: ''
- id: 29
  stakes:
  - to use the crane first
  - to unload his own ore first
  verdict: Dakar prevails in Power.
  fell_back: false
  notice: ''
  first_line_seconds: 6.7
  seconds: 8.4
  lines:
  - speaker: Dorrin
    act: open
    by: model
    text: '"I mean to unload my own ore first. You''ll have to wait your turn." Dorrin grunts, and then, for the benefit
      of foreigners, translates. "My way, and no haggling."'
  - speaker: Dakar
    act: press
    by: storyteller
    text: Dakar shoves Dorrin in the chest, follows, and shoves again. "That is one step. I only need seven."
  - speaker: Dorrin
    act: press
    by: storyteller
    text: '"Seven for what?" says Dorrin, going back two more in order to think about it.'
  - speaker: Dakar
    act: press
    by: storyteller
    text: Dakar delivers three more, as regular as a pump. "A touch to your left, thank you. Don't look round."
  - speaker: Dorrin
    act: press
    by: storyteller
    text: Dorrin grabs both lapels and stops dead. "Wherever I am going, you had better pack for it too."
  - speaker: Dakar
    act: finish
    by: storyteller
    text: Dakar breaks loose and drives in, counting under his breath. On the seventh step Dorrin meets a bollard, and
      goes over it like washing.
  - speaker: Dorrin
    act: end
    by: storyteller
    text: Of Dorrin there remain two boots, soles upward. "I concede the point," says a voice beyond them. "Was that there
      all along?"
  calls:
  - asked: 'Plain words: I mean to unload my own ore first.'
    reply: '"I mean to unload my own ore first. If you''re going to be a pest, I''ll just have to deal with it."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I mean to unload my own ore first.'
    reply: '"I mean to unload my own ore first. You''ll have to wait your turn."'
    fault: ''
  - asked: 'Plain words: I mean to use the crane first.'
    reply: '"I mean to use the crane first. I''ll be back for you!"'
    fault: its remark promises something more
- id: 30
  stakes:
  - the last barrel of herring
  - the last barrel of herring
  verdict: The innkeeper prevails in Greed.
  fell_back: false
  notice: ''
  first_line_seconds: 6.1
  seconds: 8.9
  lines:
  - speaker: Lark
    act: open
    by: storyteller
    text: '"I do not know how this is done here," says Lark, "so we shall do it as we do at home, where I win."'
  - speaker: the innkeeper
    act: press
    by: model
    text: '"I must have the last barrel of herring. It is a matter of family tradition and noble lineage. Let it go to
      whoever wants it more," says the innkeeper. "I have a pain just here, under the ribs, from wanting it. What have
      you got?"'
  - speaker: Lark
    act: press
    by: storyteller
    text: '"I should quite like it," says Lark, and feels about under their own ribs without result.'
  - speaker: the innkeeper
    act: press
    by: storyteller
    text: '"My mouth is watering," says the innkeeper. "I have forgotten my mother''s face to make room for it. Go on,
      tell me what you have forgotten."'
  - speaker: Lark
    act: press
    by: storyteller
    text: '"I am sure I felt a twinge just then," says Lark. "It may have been my boots."'
  - speaker: the innkeeper
    act: finish
    by: storyteller
    text: '"Tell me honestly," says the innkeeper, leaning in. "Since we began, have you thought even once about supper?
      Because I have not."'
  - speaker: Lark
    act: end
    by: storyteller
    text: Lark starts to deny it, but there was a pie, quite distinctly, with gravy. The point goes to the innkeeper.
  calls:
  - asked: 'Plain words: I want the last barrel of herring.'
    reply: '"I want the last barrel of herring, you know. It''s a proper English thing."'
    fault: it brings in a name
  - asked: 'Plain words: I want the last barrel of herring.'
    reply: '"I must have the last barrel of herring, and I don''t care who knows. That''s no way to speak."'
    fault: it changes the meaning
  - asked: 'Plain words: I want the last barrel of herring.'
    reply: '"I must have the last barrel of herring. It is a matter of family tradition and noble lineage."'
    fault: ''
  - asked: 'Plain words: Very well, you shall have the last barrel of herring.'
    reply: '"Very well, you shall have the last barrel of herring. You''re a hard woman to please."'
    fault: its remark touches what is at stake
- id: 31
  stakes:
  - An ambush at the ford
  verdict: Talithea prevails in combat, and the other side flees.
  fell_back: true
  notice: 'This model only voices the stakes: word them as "Kaea wants to ..." for it to join in.'
  first_line_seconds: null
  seconds: 0.0
  lines:
  - speaker: Talithea
    act: open
    by: storyteller
    text: There is a moment when it might all still be called off. Talithea spends it attacking.
  - speaker: Sefa
    act: press
    by: storyteller
    text: The next attack of Sefa's sends Talithea over a broken gatepost by the shortest route.
  - speaker: Talithea
    act: press
    by: storyteller
    text: For a moment Talithea seems to be on both sides of Sefa, and both are painful.
  - speaker: Zubaira
    act: press
    by: storyteller
    text: Zubaira waits, and waits, and then uses her sword exactly once. Talithea goes back four paces.
  - speaker: Talithea
    act: finish
    by: storyteller
    text: It ends quickly. Talithea moves, Zubaira is late, and the noise stops.
  - speaker: Sefa
    act: end
    by: storyteller
    text: Where Sefa stood there is now only a scuff on the ruts, and Talithea is too winded to follow it up.
  calls: []
- id: 32
  stakes:
  - Talithea wants Irqual to lower the ransom
  - Irqual wants Talithea to write to her father
  verdict: Talithea prevails by force, in a brawl.
  fell_back: false
  notice: ''
  first_line_seconds: 4.4
  seconds: 7.1
  lines:
  - speaker: Irqual
    act: open
    by: model
    text: '"I want you to write to your father. If you don''t, the bill will be doubled. You may give way now or later,"
      says Irqual. "Later is the same, but with sore feet."'
  - speaker: Talithea
    act: temper
    by: model
    text: '"I demand that you lower the ransom. Your ancestors, if they were anything like me, would have done so long
      ago. Nine generations," cries Talithea, "and not one of us has had to listen to anything like you!"'
  - speaker: Talithea
    act: brawl
    by: storyteller
    text: Talithea draws a long, calming breath, lets it out slowly, and kicks Irqual on the shin.
  - speaker: Irqual
    act: press
    by: storyteller
    text: Irqual ducks under the rush and stands up at the right moment. "Write when you land."
  - speaker: Talithea
    act: press
    by: storyteller
    text: Talithea catches Irqual's fist in mid-air, prises it open and shakes it warmly. "How do you do?" The grip begins
      to close.
  - speaker: Irqual
    act: press
    by: storyteller
    text: '"Very well, thank you," says Irqual, rising slowly on to the tips of both boots.'
  - speaker: Talithea
    act: finish
    by: storyteller
    text: Talithea brings up the other hand, lays it cordially over the first and uses both. "I feel we could go on like
      this all day."
  - speaker: Irqual
    act: end
    by: storyteller
    text: Irqual has arrived on one knee. "Delighted, and the point is yours. Might I have that back, as it is one of
      a pair."
  calls:
  - asked: 'Plain words: I want you to write to your father.'
    reply: '"I want you to write to your father. And, by the way, I''ll be taking my fees for this service."'
    fault: its remark promises something more
  - asked: 'Plain words: I want you to write to your father.'
    reply: '"I want you to write to your father. If you don''t, the bill will be doubled."'
    fault: ''
  - asked: 'Plain words: I want you to lower the ransom.'
    reply: '"I demand that you lower the ransom. Your ancestors, if they were anything like me, would have done so long
      ago."'
    fault: ''
- id: 33
  stakes:
  - Raiklin wants Bormontal to admit the error
  - Bormontal wants to finish his lecture
  verdict: Raiklin prevails in Wisdom.
  fell_back: false
  notice: ''
  first_line_seconds: 1.7
  seconds: 5.9
  lines:
  - speaker: Bormontal
    act: open
    by: model
    text: '"I mean to finish my lecture. I shall not be hurried. I have taken your position apart," says Bormontal, "and
      there were several pieces left over. We shall use mine."'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"We might leave it to chance," says Raiklin, and spins a button high overhead, claps a hand on it, and watches
      Bormontal closely. "Face up, you win."'
  - speaker: Bormontal
    act: press
    by: storyteller
    text: '"Oh," says Bormontal, with a curious sinking look. "Do I? Good."'
  - speaker: Raiklin
    act: press
    by: storyteller
    text: '"No hurry," says Raiklin. "While it was in the air you hoped for something. Everybody does. I was looking at
      you at the time."'
  - speaker: Bormontal
    act: press
    by: storyteller
    text: '"I only thought what a lot of bother it would all be," says Bormontal. "For an instant."'
  - speaker: Raiklin
    act: finish
    by: storyteller
    text: Raiklin pockets the button without looking. "An old judge taught me that. One never needs to see it. You were
      hoping to be let off, weren't you?"
  - speaker: Bormontal
    act: end
    by: storyteller
    text: Bormontal lets out a long breath. "Since about the second minute. One gets started, and there seems no place
      to stop. Have it your way."
  calls:
  - asked: 'Plain words: I mean to finish my lecture.'
    reply: '"I mean to finish my lecture. I shall not be hurried."'
    fault: ''
  - asked: 'Plain words: I want you to admit the error.'
    reply: '"I do require you to acknowledge the error. One must be precise in such matters."'
    fault: it changes the meaning
  - asked: 'Plain words: I want you to admit the error.'
    reply: '"I must admit the error, and I must do so with a certain amount of reluctance. It is not in my nature to be
      contrite."'
    fault: it changes the meaning
- id: 34
  stakes:
  - Hrolda means to throw the cat overboard
  - The cat stays aboard
  verdict: Kaea prevails in Allure.
  fell_back: false
  notice: ''
  first_line_seconds: 4.1
  seconds: 4.1
  lines:
  - speaker: Kaea
    act: open
    by: storyteller
    text: Kaea greets Hrolda like a favourite cousin. "In Hai we never quarrel. We simply go on being delightful until
      the other party tires."
  - speaker: Hrolda
    act: press
    by: model
    text: '"And I will throw the cat overboard. That''s what you''ll get for being such a pest. That was many words,"
      says Hrolda. "In Aegmund we have one, and it is no."'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"Don''t move!" Kaea frames Hrolda between finger and thumb. "I know a sculptor who has hunted for years for
      a face to put on Magnanimity."'
  - speaker: Hrolda
    act: press
    by: storyteller
    text: '"I know sculptors too," says Hrolda. "One stands in a draught for a month and comes out as somebody''s horse."'
  - speaker: Kaea
    act: finish
    by: storyteller
    text: Kaea sighs and lowers the frame. "Gone. It goes whenever you think of winning. Try giving way, just for a moment.
      There! Oh, there!"
  - speaker: Hrolda
    act: end
    by: storyteller
    text: '"I give way, then," says Hrolda, chin lifted, hardly daring to breathe. "Entirely. Have I still got it?"'
  calls:
  - asked: 'Plain words: I mean to throw the cat overboard.'
    reply: '"And I will throw the cat overboard. That''s what you''ll get for being such a pest."'
    fault: ''
- id: 35
  stakes:
  - to bring Dakar before the magistrate
  - to go home
  verdict: Dakar prevails.
  fell_back: false
  notice: ''
  first_line_seconds: 6.0
  seconds: 8.2
  lines:
  - speaker: Bormontal
    act: open
    by: model
    text: '"I intend to bring you before the magistrate. Your conduct is not to be tolerated." Bormontal gets upwind of
      Dakar and thumbs the stopper out of something small.'
  - speaker: Dakar
    act: press
    by: storyteller
    text: Dakar bites, and means it. The yell brings a charcoal burner out in a sympathetic sweat.
  - speaker: Bormontal
    act: press
    by: storyteller
    text: Bormontal times the dose to meet a gasp, and Dakar takes in the whole of it.
  - speaker: Dakar
    act: press
    by: storyteller
    text: Dakar turns Bormontal's own attempt back on its owner, who gets the worst of it.
  - speaker: Bormontal
    act: press
    by: storyteller
    text: Bormontal scores a direct splash, and Dakar's knees start bending on separate occasions.
  - speaker: Dakar
    act: finish
    by: storyteller
    text: Dakar simply keeps going for one breath longer than Bormontal can.
  - speaker: Bormontal
    act: end
    by: storyteller
    text: It is borne in on Bormontal that Dakar is not going to be taken today, or not by anyone in this condition.
  calls:
  - asked: 'Plain words: I mean to bring you before the magistrate.'
    reply: '"I am going to bring you before the magistrate. It is my duty, and I will see it done."'
    fault: its remark promises something more
  - asked: 'Plain words: I mean to bring you before the magistrate.'
    reply: '"I intend to bring you before the magistrate. Your conduct is not to be tolerated."'
    fault: ''
  - asked: 'Plain words: I mean to go home.'
    reply: '"I''m going home, and I''ll be back to kick your ass."'
    fault: it changes the meaning
- id: 36
  stakes:
  - Zubaira wants the loan repaid [2 gold]
  - Oily Jansen wants another month
  verdict: Zubaira prevails in Wealth.
  fell_back: false
  notice: ''
  first_line_seconds: 3.9
  seconds: 9.7
  lines:
  - speaker: Oily Jansen
    act: open
    by: model
    text: '"I want another month, then. The sun''s in the wrong place. You may have my good wishes," Oily Jansen tells
      Zubaira, "and I shall want a receipt for those."'
  - speaker: Zubaira
    act: press
    by: storyteller
    text: '"I am trying to think where you would go in my accounts," says Zubaira. "In Vendjome we round to the nearest
      province."'
  - speaker: Oily Jansen
    act: press
    by: storyteller
    text: '"I should have thought that I was worth a line," says Oily Jansen.'
  - speaker: Zubaira
    act: press
    by: storyteller
    text: '"We had a war last year that I found under Stationery," says Zubaira. "I am told that it was quite a famous
      one."'
  - speaker: Oily Jansen
    act: press
    by: storyteller
    text: '"Perhaps under Sundries?" suggests Oily Jansen, and is pained to hear the hope in it.'
  - speaker: Zubaira
    act: finish
    by: storyteller
    text: '"Suppose you fought me all your life, with all you have, and your children after you," says Zubaira. "My bookkeeper
      would take it for a speck on the page, and blow."'
  - speaker: Oily Jansen
    act: end
    by: storyteller
    text: Oily Jansen seems to feel the draught already, and lets the point go while somebody is still there to notice.
  calls:
  - asked: 'Plain words: I want another month.'
    reply: '"I would like another month, my good fellow. That will give me time to finish the book."'
    fault: it changes the meaning
  - asked: 'Plain words: I want another month.'
    reply: '"I want another month, then. The sun''s in the wrong place."'
    fault: ''
  - asked: 'Plain words: I want the loan repaid.'
    reply: '"Oh, the loan repaid? It''s a small thing. You''re quite a credit."'
    fault: it changes the meaning
  - asked: 'Plain words: Very well, you shall have the loan repaid.'
    reply: '"Very well, you shall have the loan repaid. I''ll give it to you on a silver platter."'
    fault: its remark touches what is at stake
- id: 37
  stakes:
  - Tordan wants the raiders to leave their axes at the gate
  - to go into town armed
  verdict: Hrolda and Dakar prevail in Wisdom.
  fell_back: false
  notice: ''
  first_line_seconds: 3.2
  seconds: 3.2
  lines:
  - speaker: Hrolda
    act: open
    by: model
    text: '"I mean to go into town armed. You''d better be prepared." Hrolda has to shout over the gulls. "The tide will
      turn in an hour, and you may watch it for the novelty, because I shall not."'
  - speaker: Tordan
    act: press
    by: storyteller
    text: Tordan sniffs, as over a doubtful flask. "One part sense to nine parts water. On the river we fine people for
      that."
  - speaker: Dakar
    act: press
    by: storyteller
    text: '"We shall hear this as a bench," says Dakar, as the company lines up behind a cask of tar. "You may have every
      hope. We have never yet agreed about anything."'
  - speaker: Tordan
    act: press
    by: storyteller
    text: '"So I only need some of you?" says Tordan, trying to pick out a kind face.'
  - speaker: Hrolda
    act: press
    by: storyteller
    text: '"We must first elect a chairman," says Hrolda. Every member of the bench receives one vote.'
  - speaker: Tordan
    act: press
    by: storyteller
    text: '"May it please the court," says Tordan, and can see that it does not.'
  - speaker: Dakar
    act: finish
    by: storyteller
    text: '"One of us finds you wrong in law, and another wrong in fact," says Dakar. "We differ bitterly as to why. But
      we are, for the first time, unanimous."'
  - speaker: Tordan
    act: end
    by: storyteller
    text: Tordan watches the judges shaking hands in wonder. "If I have done that, I must be very wrong indeed. I shall
      not appeal."
  calls:
  - asked: 'Plain words: I mean to go into town armed.'
    reply: '"I mean to go into town armed. I am not a woman to be trifled with."'
    fault: its remark touches what is at stake
  - asked: 'Plain words: I mean to go into town armed.'
    reply: '"I mean to go into town armed. You''d better be prepared."'
    fault: ''
- id: 38
  stakes:
  - Lark wants Sefa to drop the lawsuit
  - Sefa wants a public apology
  verdict: Sefa prevails in Allure.
  fell_back: false
  notice: ''
  first_line_seconds: 5.0
  seconds: 5.0
  lines:
  - speaker: Sefa
    act: open
    by: storyteller
    text: '"My grandmother began a lawsuit over a pear tree," says Sefa, "and we expect a hearing soon. We are not people
      who let things drop."'
  - speaker: Lark
    act: press
    by: model
    text: '"You must drop the lawsuit. It is a most unseemly proceeding." Lark yawns, apologises, and finishes the yawn.
      "We shall do it my way, but thank you for the suggestion."'
  - speaker: Sefa
    act: press
    by: storyteller
    text: Sefa draws a line across the sawdust with one heel. "Your side, and mine. Now I shall put my case." It is put
      in a low, lovely murmur, not quite audible.
  - speaker: Lark
    act: press
    by: storyteller
    text: '"Mumble as you please," says Lark. "I disagree with it in advance, from here."'
  - speaker: Sefa
    act: press
    by: storyteller
    text: Sefa murmurs on. First a potman drifts over to listen, then everyone else, and a soft, astonished laugh goes
      round.
  - speaker: Lark
    act: press
    by: storyteller
    text: Lark digs in both heels. "Anything worth hearing gets repeated. I shall have it by Thursday, with improvements."
  - speaker: Sefa
    act: finish
    by: storyteller
    text: Sefa sinks to a whisper, in which only the words "the one person I truly admire" can be made out, then adds
      aloud, "Why, look where you are standing."
  - speaker: Lark
    act: end
    by: storyteller
    text: Lark looks down. The line is a yard behind. "I appear to be on your side. Well, I shall stay. It's warmer."
  calls:
  - asked: 'Plain words: I want a public apology.'
    reply: '"A public apology, you say? I shall not be so easily appeased."'
    fault: it changes the meaning
  - asked: 'Plain words: I want a public apology.'
    reply: '"A public apology, you say? Well, that is quite... reasonable."'
    fault: it changes the meaning
  - asked: 'Plain words: I want you to drop the lawsuit.'
    reply: '"You must drop the lawsuit. It is a most unseemly proceeding."'
    fault: ''
- id: 39
  stakes:
  - to throw the stowaway ashore
  - to stay aboard
  verdict: Dorrin prevails in combat.
  fell_back: false
  notice: ''
  first_line_seconds: 1.9
  seconds: 4.3
  lines:
  - speaker: Dorrin
    act: open
    by: model
    text: '"I mean to throw the stowaway ashore. You will understand that." Dorrin sighs, notes the hour for the bill,
      and trudges into battle like any dwarf starting a shift.'
  - speaker: Oily Jansen
    act: press
    by: model
    text: '"I mean to stay aboard. The sea is my home, and I am as comfortable in a boat as on land." Oily Jansen strikes,
      and Dorrin makes a close inspection of the scrubbed planking before getting up.'
  - speaker: Dorrin
    act: finish
    by: storyteller
    text: Dorrin brings his axe to bear once more, and even the ship's cook can see that once will be enough.
  - speaker: Oily Jansen
    act: end
    by: storyteller
    text: Oily Jansen lies dead on the scrubbed planking, and the quarrel looks a good deal smaller than it did.
  calls:
  - asked: 'Plain words: I mean to throw the stowaway ashore.'
    reply: '"I mean to throw the stowaway ashore. You will understand that."'
    fault: ''
  - asked: 'Plain words: I mean to stay aboard.'
    reply: '"I mean to stay aboard. The sea is my home, and I am as comfortable in a boat as on land."'
    fault: ''
- id: 40
  stakes:
  - The warden wants her shawl as a toll; Kaea means to cross for nothing
  verdict: The bridge warden prevails in Greed.
  fell_back: false
  notice: ''
  first_line_seconds: 1.8
  seconds: 8.9
  lines:
  - speaker: Kaea
    act: open
    by: model
    text: '"I mean to cross for nothing. But I will not be denied." Kaea rubs finger and thumb together. "Coin is happiest
      with those who appreciate it, and I have never known you to say a kind word."'
  - speaker: the bridge warden
    act: press
    by: model
    text: '"I want your shawl as a toll. It would be so kind of you. The Aeg raid us in spring and the Mund in autumn,"
      says the bridge warden. "In Hai one makes the best of things. I charge them for mooring."'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"And do they pay?" asks Kaea, who had meant to say something scornful.'
  - speaker: the bridge warden
    act: press
    by: storyteller
    text: '"I also sell them the sacks," says the bridge warden, smiling delightfully, "and the torches, and something
      for the headache afterwards."'
  - speaker: Kaea
    act: press
    by: storyteller
    text: '"I have not come by boat," says Kaea, and feels that this may not be enough.'
  - speaker: the bridge warden
    act: finish
    by: storyteller
    text: '"The last chief who defeated me had to walk home. He had sold me the ship," says the bridge warden. "So do
      win, my dear. I make far more that way."'
  - speaker: Kaea
    act: end
    by: model
    text: Kaea considers what victory is likely to come to, with extras, and decides upon the economy of defeat. "Very
      well, you shall have my shawl as a toll. It's just the thing for your fancy walk," says Kaea.
  calls:
  - asked: 'Plain words: I mean to cross for nothing.'
    reply: '"I mean to cross for nothing. But I will not be denied."'
    fault: ''
  - asked: 'Plain words: I want your shawl as a toll.'
    reply: '"Your shawl, a toll? I would not dream of it. You are too good to be bothered with such trifles."'
    fault: it changes the meaning
  - asked: 'Plain words: I want your shawl as a toll.'
    reply: '"I want your shawl as a toll. It would be so kind of you."'
    fault: ''
  - asked: 'Plain words: Very well, you shall have my shawl as a toll.'
    reply: '"Very well, you shall have my shawl as a toll. It''s just the thing for your fancy walk."'
    fault: ''
