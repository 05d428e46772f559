# Words that bring up no subject, and words that ask what is for sale.
small_talk: >-
  ask talk speak chat greet say tell hello hi hey good morning evening day news rumour rumor gossip hear heard know
  anything something else going happening new lately question word approach introduce please sir madam around help
  advice think friend try wave nod bow walk strike conversation
prices: price cost sell sale wares charge buy
