frames:
  farmstead:
    homes:
    - titles: [The Hob’s Wages, Never Thank It, A Bowl of Cream]
      trouble: fair-folk
      centrepiece: Fold Yard
      shape: stop-the-foe
      opening: A hob has worked this farm for three hundred years, for a nightly bowl of cream. The new tenant gave it a coat, which is a dismissal. It will not go. It is still doing the chores, on the family, and tonight is pig-killing.
      hook: The cows at the farm have been milked until they bled. A maid, who got out by a window, says that the master has been shorn, and the children penned and fattened. It is Martinmas, she says, and she heard the whetstone.
      rule: The hob must stop to put right any new mess that it sees, before it does anything else.
      rulings:
      - Spilled grain, a slit bed or a smashed pot holds it for one round.
      - Making a mess takes a round, and no kind works twice.
      - It mends its own wounds as it goes.
      - The tools take no notice of mess.
      tick: when something is broken past mending
      solution:
      - The party gets past the tools, at <at near>, and the hob, at <at hub>.
      - They unharness the farmer, fill the dish, and stop the hob’s hole with iron.
      - They fight the hob at the sty, then save the children’s mother.
      showdown:
        begins: When anyone lays a hand on the sty, at <at deep>, the hob comes with a knife and a basin. The tools follow.
        each-round: The hob attacks whoever is nearest the children. Two of the tools attack whoever last made a mess.
        won: Get the green coat off it, and it stops. That takes three hits, which tell only while it stoops to a mess.
        lost: It kills the eldest child, and goes to boil water. The fallen hang by the heels, alive.
        after: The children ask for their mother. She hangs in a sack above <at hub>, and the hob has lit a fire to cure her. Someone must climb through the smoke [harm 2 endure], past a billhook [threat 2], and cut her down.
      pieces:
        hob:
          who: the hob
          at: hub
          look: A hairy, long-armed thing, crying, in a neat green coat.
          text: It scrubs a red stain <spot>.
          wants: to be kept on
          manner: Mutters its jobs, and strikes strangers as vermin. If its coat is touched, it vanishes into the walls, but it will not leave a pig-killing.
          threat: {rank: 4}
          special: It is as strong as a plough team [harm 3 dodge].
        tools:
          who: the tools
          at: near
          look: A scythe, a flail, a hay fork and some shears, with nobody holding them.
          text: They are working <spot>, at nothing.
          wants: work
          manner: Reap, thresh and shear whatever comes. One that is caught and hung up lies still.
          threat: {rank: 2, number: 4, armour: 1}
        kids:
          who: the children
          at: deep
          look: Three children on all fours, with rings in their noses.
          text: They are penned here, at a full trough.
          wants: not to be chosen
          manner: Speak only in whispers. They know that it began with the coat.
        farmer:
          who: Farmer Teal
          at: far
          look: A bald, bleeding man in a horse collar.
          text: He is harnessed <spot>.
          wants: to take it back
          manner: Meant it kindly. He knows the rule, and where the dish is kept.
          threat: {rank: 1}
      uses:
      - A sack of mixed peas and barley stands <spot>.
      - A feather bolster lies <spot>, with its seam going.
      - Three centuries of lost coins [worth 3] are stacked <spot>, under a hanging harrow [harm 2 dodge].
      levers:
      - at: side
        text: The hob’s cracked dish stands <spot>, empty. Once it is filled with cream, or with blood, the tools lie down.
        snag: Two of the tools come to attack whoever pours.
        rumour: Its dish has always been kept at <where>.
      - at: far
        text: An iron ploughshare lies <spot>, near the hob’s hole. Wedged in the hole, it saps the hob’s strength [threat 2].
        snag: The hob comes once to put it back, as soon as it is moved.
        rumour: There is one tool that it has never touched, at <where>.
      secrets:
      - at: side
        text: A tiny skeleton lies under a stone <nook>. The hob was a child, buried beneath the first hearth for luck. It has never been paid.
        out: The hob asks, in a child’s voice, whether it has done enough yet. Its bones lie under the first hearth. Keep it at work, or take them to the churchyard.
        when: after
        end: If the hob is buried, the farm fails, and the Teals are beggars. If it is kept, it works on.
        rumour: The oldest stone on the farm is at <where>.
      steps:
      - text: The tools go out to clear vermin, and find the party.
        move: {tools: hub}
      - text: The hob goes to the plough, and harnesses whoever it finds there.
        move: {hob: far}
      - text: The hob carries its basin to the sty, and the tools follow.
        move: {hob: deep, tools: deep}
      - text: By morning three hams hang in the chimney.
        move: {kids: gone}
      gate:
        text: A hedge has been laid across this way, with wire and sickles in it [harm 2 dodge].
        ways: Unpick it with gloves, crawl through the sheep hole, or burn it.
      wandering:
      - The bull [threat 4] has been let out, groomed until he bleeds.
      - A gelding knife [threat 1] comes through the air.
      - A cauldron of scalding water is emptied from above [harm 2 dodge].
      errands:
      - goal: the old tenant
        lead: A worn stick leans at the way in.
        text: The last tenant’s widow is shut up <spot>, behind a mad sow [threat 3]. Her scolding holds the hob as a mess does.
      - goal: a second farm
        lead: A broken gate hangs here.
        text: This is a derelict holding, full of rotten floors [harm 2 dodge]. Shown its key, the hob would let its coat be taken, and go to work here.
      ends:
      - If the children are saved, Teal gives his plough team [worth 3]. The youngest never stands upright again.
      - If not, the farm is let again, and the hob stays.
