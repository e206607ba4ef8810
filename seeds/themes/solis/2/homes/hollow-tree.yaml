frames:
  hollow-tree:
    homes:
    - trouble: fair-folk
      titles:
      - Until the Last Leaf Falls
      - The Green Thread
      - A Lease of Oak
      opening: The fair folk leased this hollow oak to a village until its last leaf should fall. For three hundred autumns the villagers have sewn the leaves on. Now the Landlord has come with scissors, and when he finishes, the tree will close with everyone inside.
      signs:
      - A brown leaf lies <spot>, darned so often that it is mostly thread.
      - Green silk and bloody thimbles have been stowed <nook>.
      - A baker sleeps <spot>, needle in hand, after three nights of sewing.
      - A family’s furniture is piled <spot>. Their doorway shrank while they fetched it.
      clock:
      - Leaves start falling past in hundreds, each trailing a thread.
      - The wood groans, and every doorway narrows by half.
      - One leaf drifts down. The tree is solid to the core.
      want:
        who: Needlewoman Aino
        text: Needlewoman Aino threads needles <spot>, nearly blind. She offers an unbreakable thread for saving the lease from <foe>.
      foe:
        who: the Landlord
        text: The Landlord stands <spot>, in russet velvet, snipping. His scissors cut stitches or tendons at any distance. The lease’s exact words bind him.
      levers:
      - text: A book made from this oak is hidden <nook>. Show <foe> its leaves, which will never fall, and the lease stands forever.
        rumour: The schoolmaster carried one book to <where>, laughing rather wildly.
      - text: A shy gardener waits <spot>. She once grafted evergreen holly onto this oak. Get her to tell <foe>, and the lease can never end.
        rumour: A girl at <where> has prickle scratches, and will not say where from.
      secrets:
      - text: A doctor has hidden his report <nook>. An oak sleeps only when bare. This one has been awake three centuries, and is in agony.
        rumour: The doctor put his ear to the wood near <where>, and has drunk ever since.
      - text: Homeless fairy families huddle <spot>. The tree was theirs, lent out of pity for one winter. <want> has always known.
        rumour: Thin little faces watch the lit windows from <where> every night.
      wandering: A wren in livery unpicks stitches for <foe>, and is paid by the yard.
      beyond: The villagers come here to talk where no fairy can listen, and one of them has found a loophole to show <foe>.
