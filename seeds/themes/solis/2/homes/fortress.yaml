frames:
  fortress:
    homes:
    - trouble: war
      titles: [Dust on the Horizon, The Enemy at Last, What Came Across the Plain]
      shape: stop-the-foe
      centrepiece: Grand Battery
      opening: For thirty years this forgotten fort has watched an empty plain. Today there is dust on it. The soldiers’ families are coming to fetch them home. Commandant Hesselt, who is nearly blind, has declared them the enemy, and nobody may contradict him. He will open fire, unless he can beat their champion in a duel.
      hook: You have outwalked a column of three hundred wives, children and grandparents, bound for the fort with cakes. Now you can see its guns being run out. A boot lands at your feet, with a note inside. “He thinks they are cavalry. Stop him, and have my back pay. Mahsati, lookout.”
      rule: Whatever Hesselt says a thing is, every soldier must treat it so, and he goes only by outline.
      rulings:
      - Anything tall on the head makes a general, who is saluted. A broom makes an orderly, who is ignored.
      - Anyone stooping is a goat, and is penned. Anyone else is a spy.
      - Soldiers apply these rulings in his absence. No disguise cancels the order to fire.
      tick: whenever Hesselt declares anyone a spy
      solution:
      - Coached by Mahsati, at <at near>, the party dresses up to be recognised by Hesselt, at <at hub>.
      - They turn his guesses against the garrison, to spoil his cartridges at <at side>, and free Yevka at <at far>.
      - They lose a duel at <at deep>, then meet a real enemy at <at door>.
      showdown:
        begins: Once challenged, Hesselt marches to <at deep>, and cocks both pistols. The party names a champion, and the rest are seconds.
        each-round: He shoots at the champion [harm 3 dodge]. If anyone laughs, or a corpse speaks, he cries “Spies!” and the gunners attack the seconds.
        won: Lose the duel, and make him believe it. He needs two signs, such as real blood on his hand, a falling body or weeping seconds. Then he declares peace.
        lost: If he loses, or is unconvinced after five rounds, one gun fires, killing Mahsati’s daughter. The party is put in irons while the rest are aimed.
        after: Six raiders [threat 2] still reach <at door>, among the last prams. Hesselt, blind with tears, rules from their tall hats that they are generals, so no soldier may touch them. Beat them, or knock off the hats.
      pieces:
        hesselt:
          who: Commandant Hesselt
          at: hub
          look: A splendid old man with milky eyes, and two pistols.
          text: He stands <spot>, commending a post on its bearing.
          wants: one victory
          manner: Demands that newcomers stand and be recognised. He shoots at spies, and anyone who mentions prams. He distrusts surrenders, but has always dreamed of single combat.
          threat: {rank: 3, armour: 1}
          special: If he dies, standing orders make the gunners fire at once.
        gunners:
          who: the gunners
          at: deep
          look: Six grey-bearded soldiers, several of them crying.
          text: They are <spot>, aiming as slowly as they dare.
          wants: a lawful reason not to fire
          manner: Can see their own families, but mutineers hang. They attack spies, and anyone touching a gun.
          threat: {rank: 2, number: 6}
        mahsati:
          who: Lookout Mahsati
          at: near
          look: A sunburnt soldier in leg irons and one boot.
          text: She sits <spot>, under arrest for reporting prams.
          wants: to meet her grandchildren
          manner: Explains Hesselt’s guesses, and suggests losing a duel to him. She knows where his cartridges and his wife, Yevka, are.
          threat: {rank: 2}
        yevka:
          who: Yevka
          at: far
          look: A small old woman with an empty spectacle case, among goats.
          text: She is penned <spot>, having slipped in ahead with the herd.
          wants: her husband home
          manner: Hesselt has ruled that she is a goat, so a sentry [threat 2] keeps her penned. She is hoarse with dust, and can only whisper.
          threat: {rank: 0}
      uses:
      - A tall plumed hat lies <nook>. Hesselt takes its wearer for a visiting general, and expects an inspection.
      - A black pudding lies <nook>, round, with a string. Hesselt would call it a bomb, and every soldier must take cover.
      - A chained bear [threat 4] sits <spot>, on a sack of wages [worth 3]. Hesselt has ruled that it is the paymaster.
      levers:
      - at: side
        text: Hesselt’s duelling cartridges lie <nook>. With the bullets drawn, he fires only smoke, and then uses his sabre.
        snag: Two provosts [threat 2] guard them, and admit only an orderly or a general.
        rumour: The commandant keeps a case at <where>, and dusts it daily.
      - at: far
        text: Yevka knows every gunner’s mother. Once freed, she has a word with them, and they are deaf to all orders during the duel.
        snag: She stoops, and soldiers must stop any goat. She needs a hat or a broom to pass.
        rumour: One of the goats at <where> says that the commandant never would wear his spectacles.
      secrets:
      - at: side
        text: A scout lies wounded <spot>. Real raiders are close behind the families. Only Hesselt can judge a shot over the families’ heads.
        out: A scout staggers up. Real raiders are behind the families. Hesselt could hit them by ear, but one battle would keep him here for life. Let him fire, or take him home?
        when: after
        end: If Hesselt fires, most raiders scatter, and he never goes home. If not, he keeps bees, and the families lose their wagons.
        rumour: Someone crawled in at <where>, with an arrow of a pattern that nobody knows.
      steps:
      - text: Singing drifts in from the plain. Hesselt goes to the entrance to listen, and declares it a war chant.
        move: {hesselt: door}
      - text: Hesselt orders a search for spies. Three provosts [threat 2] find the party, and attack any whom he has not ruled friendly.
      - text: Hesselt goes to the guns, and has Mahsati brought to call the range. She says six hundred yards, and her voice breaks.
        move: {hesselt: deep, mahsati: deep}
      - text: The gunners lever up the barrels and fire. The fort wins its first battle in thirty years.
      gate:
        text: Four sentries [threat 2] guard a chalk line, which Hesselt has ruled to be a wall.
        ways: Chalk a door in it, mime a convincing climb, or bring a ladder and step over.
      wandering:
      - A boy runs by with a leaking cartridge and a lit match, humming the enemy’s song [harm 2 dodge].
      - Two provosts [threat 2] are escorting a mop to be shot, and need witnesses, or accomplices.
      - A gander [threat 1], ruled to be a colonel, attacks. Striking an officer brings the provosts.
      errands:
      - goal: the peace treaty
        lead: A mailbag, twenty-nine years old, is caught in the way in.
        text: The treaty lies <nook>, in a courier’s satchel, among adders [harm 2 endure]. Read aloud, it frees every soldier from obeying Hesselt. He will then try to fire a gun himself.
      - goal: Hesselt’s old spectacles
        lead: A jackdaw flies in, carrying something that flashes.
        text: The spectacles lie <nook>, guarded by a cloud of jackdaws [threat 2]. If they can be got onto Hesselt’s nose, he sees the prams for himself.
      ends:
      - If the families arrive safely, there is cake on the ramparts, and Mahsati hands over thirty years’ back pay [worth 3].
      - If they are fired on, Hesselt writes a glowing dispatch. Nobody ever tells him, and nobody speaks to him again.
    - trouble: exile
      titles: [Up to Strength, The Lead Garrison, Posted Here for Good]
      shape: heist
      centrepiece: Map Room
      opening: No recruits have come for years, so the fort has started taking its own. Whoever shelters here appears on its sand table as a lead figure, and cannot leave without it. It has caught nine travellers, and now the party. At lights out Adjutant Drozd solders the figures down, and the posting is for life.
      hook: You sheltered for an hour under the fort’s gate. Now, whenever you walk away, something huge and unseen picks you up by the head and puts you back. Your coats are growing brass buttons. “Same here,” says a tinker. “It’s done with toy soldiers. Shall we steal ours?”
      rule: Whatever is done to a person’s lead figure is done to them, anywhere in the fort.
      rulings:
      - Lifted, they fly. Pocketed, they are blind. Dropped or shaken, they are hurt [harm 2 dodge].
      - The party’s figures are on the sand table, with the travellers’. Carrying your own is harmless, and lets you leave.
      - Drozd’s figure is so badly chewed that handling it only tickles him.
      tick: whenever Drozd is made to suspect a theft
      solution:
      - The party cases the fort with Zita, from <at door>, and questions the travellers drilling at <at hub>.
      - They set the cat on Drozd’s figure, at <at far>, and blind the sentries at <at side>.
      - They switch the figures under Drozd’s nose, at <at deep>, and then the cat robs them.
      showdown:
        begins: The party needs an excuse to stand at the sand table, at <at deep>. Drozd chats as he works, and counts the figures whenever he looks up.
        each-round: One thief may switch figures, unseen if a friend distracts Drozd in a new way. Otherwise he drops that thief’s figure [harm 2 dodge], and the sentries attack.
        won: Make three switches, for the party’s figures, Zita’s and the travellers’. Anything small and grey keeps the count right.
        lost: The second time that he sees a theft, Drozd solders down the thief for good. He moves the rest across the model to <at hub>, in full pack.
        after: The cat springs, and runs to <at far> with one of the party’s figures. Its owner is dragged through the air, and batted about [harm 2 dodge]. Corner the cat, and offer it food or string. Struck, it bites down.
      pieces:
        drozd:
          who: Adjutant Drozd
          at: deep
          look: A grey officer, covered in cat scratches, heating a soldering iron.
          text: He sits <spot>, within reach of the party’s figures.
          wants: a full garrison
          manner: Welcomes recruits, and lets them near if they bring his tea or admire the model. Asked to release anyone, he wants it in writing.
          threat: {rank: 3}
        sentries:
          who: the sentries
          at: deep
          look: Four stiff soldiers, with chipped paint on their faces.
          text: They guard the sand table.
          wants: to be relieved
          manner: Were pedlars once, and have forgotten it. They attack anyone touching the table, and obey Drozd. Handed their own figures, they remember, and desert.
          threat: {rank: 2, number: 4, armour: 2}
        travellers:
          who: the travellers
          at: hub
          look: Eight miserable civilians, half in uniform, marking time.
          text: They are drilling <spot>, unable to stop.
          wants: to go home
          manner: Beg the party to take their figures too. The cat likes only their boy, they say, who can be carried off, still marching.
          threat: {rank: 0, number: 8}
        zita:
          who: Zita
          at: door
          look: A tinker with one epaulette, holding a lead goat.
          wants: her own figure
          manner: Lifts the lead goat, and a real one floats past. She explains the figures, knows where the cat and paint box are, and can cast dummies from spoons.
          threat: {rank: 1}
      uses:
      - A lead mastiff lies <nook>. The real one [threat 4] sleeps close by, on the mess silver [worth 3].
      - A magnet hangs <spot>, on a fishing rod. The figures have iron pins in them, and can be caught from ten feet.
      - A lead mule lies <nook>. The real one can be flown anywhere, with two riders, and kicks on landing [harm 1 dodge].
      levers:
      - at: far
        text: The fort’s cat dozes <spot>, on Drozd’s figure. If it is coaxed into playing with the figure, Drozd is so tickled that he misses one theft.
        snag: It flees up high [harm 1 dodge], and comes down only for the travellers’ boy.
        rumour: The adjutant keeps wincing, and offering rewards for a cat last seen at <where>.
      - at: side
        text: A paint box lies <nook>, holding the sentries’ figures for retouching. With their eyes painted over, the sentries see nothing, and dare not say so.
        snag: The painter [threat 3] is working beside it, and hates amateurs.
        rumour: The sentries go to <where> to have their faces done, without leaving their posts.
      secrets:
      - at: near
        text: An engineer’s report lies <nook>. With no figure on the table, the fort falls down. Its wall is all that keeps the plain’s wolves from six villages.
        out: Drozd runs after them. Unless one figure stays, the wall falls, and wolves take six villages. He was a traveller too, and begs to go home. Leave his figure there, or none?
        when: after
        end: Whoever is left on the table holds the fort alone, for life. If nobody is, the wolves come south this winter.
        rumour: An engineer worked out at <where> what holds this place up, and then resigned.
      steps:
      - text: Drozd tries the new figures for balance. Each of the party is lifted, turned over, and set down hard [harm 1 dodge].
      - text: The sentries go to give Zita a haircut, and attack anyone who objects.
        move: {sentries: zita}
      - text: The sentries march the travellers to the sand table. Drozd begins soldering, and the first of them forgets her name.
        move: {sentries: deep, travellers: deep}
      - text: Lights out. Every figure still on the table is soldered down, and its owner has always been a soldier.
        move: {travellers: gone, zita: gone}
      gate:
        text: Drozd has stood an inkpot on the model. Here, it is a glass wall, brimming overhead [harm 1 endure].
        ways: Crack it and stand clear, climb over and swim, or complain to Drozd as a good recruit.
      wandering:
      - A corporal [threat 2] with shears and a tape comes to make the party regulation.
      - Drozd blows dust off the model, and a gritty gale sweeps the passage [harm 1 dodge].
      - A woodlouse has wandered onto the model. Here, it is the size of a wagon [threat 3].
      errands:
      - goal: the figure mould
        lead: A dribble of bright lead runs out from it.
        text: The mould sits <spot>, filling itself from a spitting crucible [harm 2 dodge]. Whisper a name into it, and it casts one spare figure of that person, which works like the first.
      - goal: the discharge papers
        lead: A sign says DISCHARGES, and has been crossed out.
        text: A pad of signed discharges lies <nook>, guarded by a dead clerk [threat 2]. Drozd must hand over the figure of anyone who presents one. There are only three left.
      ends:
      - If the figures are carried out, they turn to plain silver [worth 3], and the travellers give theirs to the party.
      - If they are soldered down, the fort reports itself up to strength, and starts on a second battalion.
