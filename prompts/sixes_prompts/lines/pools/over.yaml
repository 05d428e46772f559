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
