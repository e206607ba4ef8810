frames:
  caravanserai:
    homes:
    - trouble: bailiffs
      centrepiece: Step Well
      titles:
      - Every Drop
      - The Desert Calls Its Loan
      - Three Hundred Years of Water
      opening: The founder of this inn borrowed its well from the desert, for three hundred years. The term ended at noon. The desert’s bailiff has come to recover every drop, including what has been drunk, and six hundred guests are inside.
      signs:
      - Water jars stand <spot>, sealed with the print of a lizard’s foot.
      - A melon lies <nook>, light as paper. Its juice has been repossessed.
      - A mule stands <spot>, dry as a basket. The wind whistles through it.
      - A cook has hidden one wet cloth <nook>, wrapped up like a jewel.
      clock:
      - Every cup empties upwards, in a thin bright thread.
      - Your lips split. Nobody in the inn can weep or spit.
      - The debt is collected. Six hundred husks blow about the court.
      want:
        who: Innkeeper Zuleika
        text: Innkeeper Zuleika stands <spot>, pouring for everyone but herself. Send <foe> away, and no desert inn will ever charge you.
      foe:
        who: the Dry Bailiff
        text: The Dry Bailiff stands <spot>, sand running from his cuffs. His touch drains a quart from you. He respects counterclaims, and hospitality.
      levers:
      - text: A sweepers’ tally, kept <nook>, proves that the desert’s sand has lodged here three centuries. Present <foe> with the bill, and the debts cancel.
        rumour: Each sweeper, on retiring, takes a knotted cord to <where>.
      - text: A child waits <spot>, her last mouthful in a corked flask. Let her offer it, and <foe> becomes a guest, who may seize nothing.
        rumour: A little girl at <where> thinks that the sandy man looks thirsty.
      secrets:
      - text: A herdswoman waits <spot>. The well was drawn from under her people’s oasis, which died. Whatever <foe> recovers goes back to them.
        rumour: Someone at <where> carries a dead palm shoot, and will not drink here.
      - text: <want> has hidden the desert’s warnings <nook>. She knew the date, and filled the inn with guests, believing that it would never dare.
        rumour: The innkeeper halved her prices last month, after opening something at <where>.
      wandering: Lizards working for <foe> collect the sweat from your brow, in thimbles.
      beyond: The inn’s founder spent her last years here, thinking about the day when <foe> would come, and her answer has been handed down.
