frames:
  farmstead:
    homes:
    - titles: [The Hob’s Wages, Never Thank It, A Bowl of Cream]
      trouble: fair-folk
      centrepiece: Fold Yard
      shape: stop-the-foe
      opening: A hob has worked this farm for three hundred years, for a nightly bowl of cream. The new tenant gave it a coat, which is a dismissal. It will not go. It is still doing the chores, on the family, and tonight is pig-killing.
      hook: The cows at the farm have been milked until they bled. A maid, who got out by a window, says that the master has been shorn, and the children penned and fattened. It is Martinmas, she says, and she heard the whetstone.
      rule: The hob cannot leave a chore undone. It must stop to mend, sweep or sort any mess that it sees, before anything else.
      rulings:
      - A small mess takes it a round, and a great one a turn. It never does the same chore twice.
      - It treats anyone on all fours as livestock, and anyone upright as vermin.
      tick: whenever something is broken past mending
      solution:
      - The party gets in, making messes, and finds the farmer at <at far>.
      - They let the children out of the sty, at <at deep>, with the farm’s tools hunting them.
      - They get the coat off the hob, or drive it out for good.
      showdown:
        begins: The hob comes for the first child, with a knife and a basin. The tools come with it.
        each-round: It attacks one upright person, unless there is a new mess. The tools attack the rest. If nobody is upright, it picks a pig.
        won: Hold it for two rounds, pull off the coat, and set down cream. Or pin it with cold iron, and kill it.
        lost: It hangs the fallen up by the heels, alive, and goes to boil water. It returns at the next step.
      pieces:
        hob:
          who: the hob
          at: hub
          look: A hairy, long-armed thing, crying, in a neat green coat.
          text: It scrubs a red stain <spot>.
          wants: to be kept on
          manner: Mutters its list of jobs. It cannot take off the coat itself, or be asked to. It is fond of the youngest child.
          threat: {rank: 4}
          special: It is as strong as a plough team [harm 3 dodge].
        tools:
          who: the tools
          at: near
          look: A scythe, a flail, a hay fork and some shears, with nobody holding them.
          text: They are working <spot>, at nothing.
          wants: work
          manner: Reap, thresh, pitch and shear whatever comes. They drop if they are hung on a nail.
          threat: {rank: 2, number: 4, armour: 1}
        kids:
          who: the children
          at: deep
          look: Three children on all fours, with rings in their noses.
          text: They are penned <spot>, at a full trough.
          wants: not to be chosen
          manner: Have learned to grunt. They know the rule, and that it began with the coat.
        farmer:
          who: Farmer Teal
          at: far
          look: A bald, bleeding man in a horse collar.
          text: He is harnessed <spot>.
          wants: to take it back
          manner: Meant it kindly. He knows where the cream is, and must not be allowed to apologise.
          threat: {rank: 1}
      uses:
      - A sack of mixed peas and barley stands <spot>.
      - A feather bed lies <spot>. Slit, it would make a great mess.
      - Three centuries of lost coins [worth 3] are stacked <spot>, under a hanging harrow [harm 2 dodge].
      levers:
      - at: side
        text: The last bowl of cream stands <spot>, beside the hob’s own cracked dish. Nothing else will bind it again.
        snag: The dish must be carried level, in both hands, all the way. The farm cat [threat 1] wants it.
        rumour: Its dish has always been kept at <where>.
      - at: door
        text: An iron ploughshare lies <spot>. It would pin the hob, which could then be killed.
        snag: The hob knows where it is, and comes as soon as it is out of place.
        rumour: There is one tool that it has never touched, at <where>.
      secrets:
      - at: side
        text: A tiny skeleton lies under a stone <nook>. The hob was a child, buried beneath the first hearth for luck. It has never been paid.
        out: With the coat off, the hob asks in a child’s voice whether it has done enough yet. It could be bound again, or its bones taken to the churchyard.
        end: If it is buried, the farm fails, and the Teals are beggars. If it is bound, it works on.
        rumour: The oldest stone on the farm is at <where>.
      steps:
      - text: The tools go out to clear vermin, and find the party.
        move: {tools: hub}
      - text: The hob goes to the farmer, and ploughs with him until he drops.
        move: {hob: far}
      - text: The hob carries its basin to the sty, and the tools follow.
        move: {hob: deep, tools: deep}
      - text: By morning there are three hams in the chimney, and the floor is spotless.
        move: {kids: gone}
      gate:
        text: A hedge has been laid across this way, with wire and sickles in it [harm 2 dodge].
        ways: Make a gap and let the hob mend it behind you, crawl like a sheep, or burn it.
      wandering:
      - The bull [threat 4] has been let out, groomed until he bleeds.
      - A gelding knife [threat 1] comes through the air, at the height of a hand.
      - A cauldron of scalding water is emptied from above [harm 2 dodge].
      errands:
      - goal: the old tenant
        lead: A worn stick leans at the way in.
        text: The last tenant’s widow is shut up <spot>, behind a mad sow [threat 3]. The hob still obeys her scolding, for two rounds.
      - goal: a second farm
        lead: A broken gate hangs here.
        text: A derelict holding lies <spot>, full of rotten floors [harm 2 dodge]. Led here, the hob would have work for a century, and forget the Teals.
      ends:
      - If the children are saved, Teal gives his plough team [worth 3]. The youngest never stands upright again.
      - If not, the farm is let again, to a family with four children.
