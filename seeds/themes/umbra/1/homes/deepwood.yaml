frames:
  deepwood:
    homes:
    - titles: [The Wood Wants Its Own, Heartwood, An Axe for an Axe]
      trouble: old-gods
      centrepiece: Hanging Boughs
      shape: escort
      opening: The woodcutters have always taken one tree and planted two. This year their lord made them fell twelve old oaks, and the wood is taking a person for each. Eleven have put down roots. A woodcutter’s child is carrying an acorn to the stumps, alone.
      hook: The forest has come three fields nearer since Sunday. At its edge stand eleven new trees, with clothing grown into the bark. One still has a mouth, and says that her daughter has gone in with the last acorn of the old grove. She is seven.
      rule: The trees move only when nobody is looking. Unwatched, they strike at anyone who carries an edge or a flame [harm 2 dodge].
      rulings:
      - One person can watch the trees or the Green Man, but not both.
      - A watcher can do nothing else but walk, and looks away when hurt.
      - Watching does not stop men or beasts.
      tick: when living wood is cut or burned
      solution:
      - The party gets past the foresters, at <at near>, and finds Wren at <at hub>.
      - They make the way back safer, and take her on to <at deep>.
      - They run her out ahead of the Green Man, then save the wood from fire.
      showdown:
        begins: When Wren plants the acorn, at <at deep>, the Green Man comes to make her the twelfth.
        each-round: He strikes the hindmost whenever he is unwatched. The way out brings, in order, grasping roots [harm 1 dodge], the foresters’ ambush, and a falling oak [harm 2 dodge].
        won: Bring Wren out at <at door>. There the acorn’s peace takes hold, and he stops.
        lost: Wren takes root where she falls, and is a tree by morning. The wood lets the party go.
        after: The lord’s steward and three men [threat 2] are firing the bracken at <at door>. The peace will end with the first burnt tree. They must be beaten, or made to turn their backs on the wood.
      pieces:
        wren:
          who: Wren
          at: hub
          look: A small girl in a man’s jerkin, with one fist shut.
          text: She stands <spot>, staring at the trees.
          wants: to plant the acorn among the stumps
          manner: Knows the rule, and has heard of the spring. She keeps hold of the acorn, and must be carried.
        green:
          who: the Green Man
          at: far
          look: An oak with a man’s face grown deep into the bark.
          text: He stands <spot>.
          wants: a twelfth life
          manner: Follows anyone who has met Wren. Like the trees, he moves and strikes only when unwatched. He is deaf to pleading.
          threat: {rank: 5}
          special: A bough breaks a back [harm 3 dodge].
        men:
          who: the lord’s foresters
          at: near
          look: Five men with axes, standing in a ring, facing out.
          text: They wait <spot>, afraid to move.
          wants: not to be the twelfth
          manner: Offer gold [worth 2] for Wren, to give to the wood. Refused, they swear to help, and lie in wait.
          threat: {rank: 2, number: 5, armour: 1}
      things:
      - at: deep
        text: Twelve great stumps stand here, still bleeding. The earth between them is soft.
        rumour: The old grove stood at <where>.
      uses:
      - A bright shield lies <spot>. A tree seen in it counts as watched.
      - A dead forester’s silver axe [worth 3] is sunk in a trunk <spot>. The trees strike its holder first.
      - A bear [threat 4] is caged in roots <spot>. They loosen when nobody watches.
      levers:
      - at: side
        text: A spring is choked with sawdust <spot>. Once it is cleared, the roots on the way out lie quiet.
        snag: Willows stand all round it [harm 2 dodge], and whoever stoops to the water cannot watch them.
        rumour: The grove drank from a spring at <where>.
      - at: far
        text: A pot of white paint lies <nook>. Eyes painted along the way out keep any tree from striking or falling.
        snag: The Green Man stands over it at first. Painted eyes do not hold him.
        rumour: The foresters dropped their marking gear at <where>.
      secrets:
      - at: side
        text: An old carving stands <spot>. The felled oaks were woodcutters too, taken long ago. The wood has no other way to make such trees.
        out: The Green Man opens his trunk. He will give back the eleven, if one person steps in. Wren says that she will. Let somebody stay, or leave the eleven rooted.
        when: after
        end: Whoever stays is an oak for nine hundred years. If nobody does, the wood halts, and keeps the eleven.
        rumour: There are faces in the old timber at <where>.
      steps:
      - text: The foresters close on Wren, and attack whoever is with her.
        move: {men: wren}
      - text: The Green Man goes to <at hub>. Thorns lash the party [harm 1 dodge].
        move: {green: hub}
      - text: The light fails. The Green Man goes to the stumps, and the foresters flee to <at side>.
        move: {men: side, green: deep}
      - text: Wren takes root, with the acorn unplanted. By spring the forest has the village.
        move: {wren: gone}
      gate:
        text: Trunks stand shoulder to shoulder across this way.
        ways: Lay down blades and flames and look away until they part, or cut through and be struck [harm 2 dodge].
      wandering:
      - A forester [threat 2], half turned to bark, strikes out in his agony.
      - A dead bough drops on whoever has most steel [harm 2 dodge].
      - Wolves [threat 2] are being driven ahead of the trees.
      errands:
      - goal: the lord himself
        lead: A fine horse is tangled at the way in.
        text: The lord cowers <spot>, with two guards [threat 3]. Brought to the stumps, he can be given to the wood in Wren’s place.
      - goal: an owl
        lead: Pellets lie at the way in.
        text: A great owl is snared <spot>, high on a rotten limb [harm 2 dodge]. Freed, it follows the party, and counts as a watcher.
      ends:
      - If the acorn is planted, the trees draw back by dawn. The village gives its winter’s wages [worth 2].
      - Nobody in the party can ever again bring themselves to cut green wood.
