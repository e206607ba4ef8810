frames:
  farmstead:
    homes:
    - titles: [The Hob’s Wages, The Green Coat, Martinmas]
      trouble: fair-folk
      centrepiece: Fold Yard
      shape: stop-the-foe
      opening: A hob has worked this farm for three hundred years. The new tenant gave it a coat, which dismisses a hob, and grief has broken its mind. It can no longer tell the family from the livestock. It has penned the three children, and tonight is the autumn slaughter.
      hook: A maid has escaped from the farm, with rope burns on her neck. The thing that used to work there by night has turned on them, she says, and has shut the children in the sty. It is Martinmas, when the beasts are killed, and she heard the whetstone.
      rule: The hob is bound to its work. When it sees anything newly spilled or broken, it must stoop for one round to put that right.
      rulings:
      - Spilled grain, a cut rope or a broken pot will hold it.
      - Doing such damage takes a round, and no kind works twice.
      - The hob’s wounds close each round.
      - Its tools are not bound by the rule.
      tick: when something is broken past mending
      solution:
      - The party gets past the tools, at <at near>, and the hob, at <at hub>.
      - They unharness the farmer, fill the dish, and stop the hob’s hole with iron.
      - They fight the hob at the sty, then save the children’s mother.
      showdown:
        begins: When anyone lays a hand on the sty, at <at deep>, the hob comes with a knife and a basin. The tools follow.
        each-round: The hob attacks whoever is nearest the children. Two of the tools attack whoever last spilled or broke something.
        won: Tear the green coat off it, and its madness ends. That takes three hits, each made while it stoops.
        lost: It kills the eldest child. The fallen are bound, and penned with the other two.
        after: The children ask for their mother. The hob left her bound high above <at hub>, over a fire that is taking hold. Someone must climb through the smoke [harm 2 endure], past a billhook [threat 2], and cut her down.
      pieces:
        hob:
          who: the hob
          at: hub
          look: A gaunt, long-armed thing, in a green coat stiff with blood.
          text: It whets a knife <spot>.
          wants: to be kept on
          manner: Kills strangers as vermin. If its coat is seized anywhere but at the sty, it vanishes until the next step.
          threat: {rank: 4}
          special: Its grip breaks bones [harm 3 dodge].
        tools:
          who: the tools
          at: near
          look: A scythe, a flail, a fork and a sickle, bloodied, with nobody holding them.
          text: They sway <spot>.
          wants: to finish the harvest
          manner: Cut down whoever comes near. One that is caught and tied lies still.
          threat: {rank: 2, number: 4, armour: 1}
        kids:
          who: the children
          at: deep
          look: Three children, crouched in filthy straw, with cords round their necks.
          text: They are penned here, in a sty.
          wants: not to be chosen
          manner: Speak only in whispers. They know that it began with the coat.
        farmer:
          who: Farmer Teal
          at: far
          look: A man with a flayed back, bowed under a yoke.
          text: He is harnessed <spot>.
          wants: his children
          manner: Meant the coat kindly. He knows the rule, and where the dish and the ploughshare are.
          threat: {rank: 1}
      uses:
      - A sack of seed barley stands <spot>. One cut would spill it.
      - Earthen crocks are stacked <spot>, light enough to throw.
      - Three centuries of lost coins [worth 3] are stacked <spot>, under a hanging harrow [harm 2 dodge].
      levers:
      - at: side
        text: The hob’s cracked dish stands <spot>, empty. Once it is filled with cream, or with blood, the tools lie down.
        snag: Two of the tools come to attack whoever pours.
        rumour: The hob’s dish has always been kept at <where>.
      - at: far
        text: An iron ploughshare lies <spot>, beside the hob’s hole. Once it is wedged there, the hob’s wounds stay open, and two hits take its coat.
        snag: The hob comes to attack whoever moves it, and leaves after two rounds.
        rumour: The hob shuns the iron at <where>.
      secrets:
      - at: side
        text: A tiny skeleton lies <spot>, under the farm’s first hearthstone. The hob was a child, buried alive there for luck.
        out: The hob asks, in a child’s voice, whether it has done enough yet. Its bones lie under the first hearth. Keep it at work, or take them to the churchyard.
        when: after
        end: If the hob is buried, the farm fails, and the Teals are beggars. If it is kept, it works on.
        rumour: The oldest stone on the farm is at <where>.
      steps:
      - text: The tools go to <at hub>, and cut down whoever they meet.
        move: {tools: hub}
      - text: The hob goes to Farmer Teal, and yokes anyone that it finds with him.
        move: {hob: far}
      - text: The hob carries its basin to the sty, and the tools follow.
        move: {hob: deep, tools: deep}
      - text: The hob kills the three children.
        move: {kids: gone}
      gate:
        text: A hedge has been laid across this way, with wire and sickles in it [harm 2 dodge].
        ways: Unpick it with gloves, crawl through the sheep hole, or burn it.
      wandering:
      - A plough horse [threat 4], worked to madness, tramples whoever is in its way.
      - A slaughtering knife [threat 1] slides along the ground towards the smallest person.
      - A pit has been dug in the path, and hidden under straw [harm 2 dodge].
      errands:
      - goal: the old tenant
        lead: A worn stick leans at the way in.
        text: The last tenant’s widow is shut up <spot>, behind a starved boar [threat 3]. The hob knows her voice, and stoops for a round whenever she calls.
      - goal: a second farm
        lead: A broken gate hangs here.
        text: This is a derelict holding, full of rotten floors [harm 2 dodge]. Shown its key, the hob would let its coat be taken, and go to work here.
      ends:
      - If the children are saved, Teal gives his plough team [worth 3]. The youngest never speaks again.
      - If not, the farm is let again, and the hob stays.
