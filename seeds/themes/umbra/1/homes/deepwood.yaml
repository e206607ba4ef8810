frames:
  deepwood:
    homes:
    - titles: [The Wood Wants Its Own, Heartwood, An Axe for an Axe]
      trouble: old-gods
      centrepiece: Hanging Boughs
      shape: escort
      opening: The woodcutters have always taken one tree and planted two. This year their lord made them fell the oldest grove, and the wood is taking a person for each stump. Eleven have put down roots. The last woodcutter’s child is carrying an acorn to the heart of it, alone.
      hook: The forest has come three fields nearer since Sunday. At its edge stands a row of saplings in boots. One still has a mouth, and says that her daughter has gone in with the last acorn of the old grove. She is seven.
      rule: The trees move only when nobody is looking at them, and strike at anyone who carries an edge or a flame [harm 2 dodge].
      rulings:
      - Someone who walks backwards keeps the rear safe, and cannot see Dangers.
      - Whoever sleeps or lies wounded on bare earth begins to root.
      tick: whenever living wood is cut or burned
      solution:
      - The party gives up its blades or watches its back, and finds the child at <at hub>.
      - They bring her through the closing wood, with the lord’s foresters hunting the acorn.
      - They guard her while she plants it, at <at deep>.
      showdown:
        begins: Wren kneels among the stumps. The Green Man comes to kill the last woodcutter, and any foresters come for the acorn.
        each-round: The Green Man strides ten feet nearer, from forty, unless two people are staring at him. The foresters attack, and make them look away.
        won: She needs four rounds to dig, plant and water it. With the spring water, it sprouts after two.
        lost: She is rooted to the knees, and the acorn rolls away. Another can plant it, if they take her name and trade.
      pieces:
        wren:
          who: Wren
          at: hub
          look: A small girl in a man’s jerkin, with one fist shut.
          text: She stands <spot>, trying not to blink.
          wants: to say sorry
          manner: Knows the rule, and the way. She will not hand over the acorn. She is very tired, and must not sleep on the ground.
        green:
          who: the Green Man
          at: far
          look: An oak with a face, which was farther off a moment ago.
          text: He stands <spot>.
          wants: twelve for twelve
          manner: Moves only when fewer than two are watching. He does not know what she is carrying, and cannot hear speech.
          threat: {rank: 5}
          special: A bough breaks a back [harm 3 dodge].
        men:
          who: the lord’s foresters
          at: near
          look: Five men with axes, standing in a ring, facing out.
          text: They edge along <spot>.
          wants: the acorn, for his park
          manner: Have lost three already. They offer gold [worth 2] for the acorn, and then take it. They would drop their axes for a way home.
          threat: {rank: 2, number: 5, armour: 1}
      things:
      - at: deep
        text: Twelve great stumps stand <spot>, still bleeding. The earth between them is soft.
        rumour: The old grove stood at <where>.
      uses:
      - A bright shield lies <spot>. A tree seen in it counts as watched.
      - A dead forester’s silver axe [worth 3] is sunk in a trunk <spot>. Whoever holds it draws every blow.
      - A bear [threat 4] is caged in roots <spot>. It would stare at anything that held honey.
      levers:
      - at: side
        text: A spring rises <spot>. A cupful would make the acorn a sapling at once, which the Green Man would understand.
        snag: Willows stand all round it [harm 2 dodge], and whoever stoops to the water cannot watch them.
        rumour: The grove drank from a spring at <where>.
      - at: far
        text: A pot of white paint lies <nook>, for marking timber. Eyes painted on a board count as one watcher.
        snag: It lies at the Green Man’s foot. Each pair of eyes fools him for only two rounds.
        rumour: The foresters dropped their marking gear at <where>.
      secrets:
      - at: side
        text: An old carving stands <spot>. The felled oaks were woodcutters too, taken long ago. The wood has no other way to make such trees.
        out: As the acorn sprouts, the Green Man offers the eleven back, if one person stays to be its nurse tree. Wren says that she will.
        end: Whoever stays is an oak for nine hundred years. If nobody does, the wood halts, and keeps the eleven.
        rumour: There are faces in the old timber at <where>.
      steps:
      - text: The foresters close on Wren, and attack whoever is with her.
        move: {men: wren}
      - text: The Green Man follows. Paths shift, and thorns lash the party [harm 1 dodge].
        move: {green: hub}
      - text: The light fails, and nobody can watch more than ten feet. The foresters set the wood on fire.
        move: {men: side, green: deep}
      - text: Wren lies down to sleep. By spring the forest has the village.
        move: {wren: gone}
      gate:
        text: Trunks stand shoulder to shoulder across this way.
        ways: Shut your eyes and let them shift, climb over unarmed, or cut through and be struck [harm 2 dodge].
      wandering:
      - A forester [threat 2], half bark, begs for an axe, and then swings it.
      - A dead bough drops on whoever has most steel [harm 2 dodge].
      - Wolves [threat 2] are being driven ahead of the trees.
      errands:
      - goal: the lord himself
        lead: A fine horse is tangled at the way in.
        text: The lord cowers <spot>, with two guards [threat 3]. If he is brought to the stumps, the wood takes him in place of all twelve.
      - goal: an owl
        lead: Pellets lie at the way in.
        text: A great owl is snared <spot>, high on a rotten limb [harm 2 dodge]. Freed, it rides behind the party, and never blinks.
      ends:
      - If the acorn is planted, the trees draw back by dawn. The village gives its winter’s wages [worth 2].
      - Nobody in the party can ever again bring themselves to cut green wood.
