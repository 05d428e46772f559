# What a brawl, a fight or a retaliation is about. {over} is written for the matter, and {words} are quoted.
over.blows.named:
  - 'It is still about {over}, though a passer-by would hardly guess it.'
  - 'It is still about {over}. Only the method has changed.'
  - 'The subject is still {over}, but it is now being handled more directly.'
  - 'All this, it should be remembered, is about {over}.'
over.blows.words:
  - 'Only the method has changed. The question is the same: {words}'
  - 'A passer-by would hardly guess it, but this is what it is over: {words}'
  - 'What words could not settle is to be settled by hand: {words}'
  - 'Neither has forgotten what it is about: {words}'
over.fight.named:
  - 'It is about {over}, and is past discussing.'
  - 'The question is {over}, and this is how it is to be decided.'
  - 'All of it is about {over}.'
over.fight.words:
  - 'This is what hangs on it: {words}'
  - 'It is past discussing, and it comes to this: {words}'
  - 'One thing will be decided by it: {words}'
  - 'There is no doubt what it is for: {words}'
over.again.named:
  - 'It is still about {over}. That is settled, but the last word is not.'
  - 'Nothing can now be changed about {over}, which is exactly what rankles.'
  - 'There is no more to be won about {over}, except the satisfaction.'
  - 'It all goes back to {over}, and to having been seen to lose.'
over.again.words:
  - 'The first quarrel is settled, and that is what rankles: {words}'
  - 'Only the last word is left to be won, in a matter that is otherwise closed: {words}'
  - 'It all goes back to what has just been decided: {words}'
# The first turn of a retaliation, which falls to the one who had won.
over.again.met:
  - '{me} had thought it finished with, but finds that {you} will not be put off.'
  - '"Not again," says {me}, who is given no choice, and has to turn and face {you}.'
  - '{me} is not to be left in peace, it appears, and gets ready for {you} a second time.'
  - '{me} would be happy to leave it there, but {you} has seen to it that there is no leaving it.'
over.again.end:
  - '{me} lets {you} have the last word, and hopes that it chokes {you.him}.'
  - '{me} has no answer this time. It alters nothing that was settled, but it will be remembered at night.'
  - '"Are we finished?" says {me}, who evidently is.'
  - '{me} retires from the subject. What was settled stays settled, and {you} has had the better of the rest.'
  - '{me} has won the matter and lost the sequel, and it is the sequel that will be told.'
# The stroke that wins a retaliation, by either side, when the matter has a written phrase.
over.again.won.guile:
  - '{me} gives a fresh account of the dispute about {over}, in which every fact is correct and {you} was outwitted from the start. By the end {you} half remembers it so.'
  - '"You do not suppose that I cared about {over}?" says {me}. "It kept you busy, which was all that I needed." It is not true, but {you} will never be sure.'
  - '{me} lets fall that there is one thing about {over} which {you} was never told, and then, with every sign of regret, does not tell it.'
over.again.won.allure:
  - '{me} goes over the whole quarrel about {over} so warmly, and gives {you} so handsome a part in it, that it becomes impossible to stay angry.'
  - '"If I had to fall out with anyone about {over}," says {me}, "I am glad that it was you." There is no answer to this, and {you} is smiling before finding that out.'
  - '{me} is so gracious about {over}, and looks so well being gracious, that {you} begins to feel like the one who has made a scene.'
over.again.won.pride:
  - '{me} draws up to full height, and pronounces that the last word about {over} has now been spoken, and by whom. Under that eye, {you} does not add one.'
  - '"When the story is told about {over}," says {me}, "I shall be in it by name. You will be somebody who was there."'
  - '{me} observes that a person of any breeding would have stopped talking about {over} some time ago, and waits to see whether {you} is one.'
over.again.won.wisdom:
  - '{me} goes back through all that was said about {over}, point by point, and shows {you} the exact place at which it stopped being sense.'
  - '"Suppose that you are right about {over}," says {me}, and follows that out, very fairly, to a conclusion which {you} cannot bear.'
  - '{me} asks what {you} will think about {over} in ten years, and then, since the answer is slow, supplies it, with reasons.'
over.again.won.greed:
  - '{me} reckons up what the quarrel about {over} has cost so far, to the last farthing, and proposes to charge {you} for any more of it.'
  - '"I had less than my share of the talk about {over}," says {me}, "and I am going to have the rest." {you} is not left a syllable.'
  - '{me} wants the last word about {over} as other people want their dinner, and simply goes on wanting it for longer than {you} can.'
over.again.won.wealth:
  - '{me} offers to pay for any distress that has been caused about {over}, and asks, purse in hand, whether {you} has change.'
  - '"I could keep lawyers arguing about {over} until we are both dead," says {me}, "and not notice it in the housekeeping. Could you?"'
  - '{me} mentions what {me.his} own time is worth by the hour, and how much of it has gone on talk about {over}. The sum leaves {you} quiet.'
over.again.won.craft:
  - '{me} lays out the whole dispute about {over} in knots on a length of string, pulls one end, and leaves {you} holding the only knot that is left.'
  - '{me} draws a plan of the quarrel about {over}, to scale, with an arrow at the place where {you} went wrong. It is too well made to dispute.'
  - '{me} whittles a small figure of {you} holding forth about {over}. The jaw moves. It is so like that {you} cannot go on.'
over.again.won.power:
  - '{me} takes {you} by the collar, and gives {me.his} final opinion about {over}, with a shake for each word.'
  - '"Have you anything more to say about {over}?" asks {me}, who has {you} in a grip that makes it difficult.'
  - '{me} lifts {you} a little way, and explains that the feet may go back down when no more is heard about {over}.'
