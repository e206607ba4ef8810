troubles:
  smugglers:
    about: Smugglers and bandits with an unusual cargo.
    signs:
    - A pair of stilts lies <spot>, with cow’s hooves on the ends.
    - A tide table is tucked <nook>, with the moonless nights ringed.
    - A ghost costume hangs <spot>, smelling of tobacco.
    - A twist of tea has been left <nook>, as thanks for not noticing.
    - A list of owl calls is pinned up <spot>, with their meanings.
    - A coffin stands <spot>, fitted with a tap.
    - Somebody has swept away tracks <spot>, and left the broom.
    - A keg marked VINEGAR stands <spot>, and smells of anything but.
    - Four felt horseshoes lie <nook>.
    - A lantern with one blue pane hangs <spot>.
    - An exciseman’s hat is nailed up <spot>, as a trophy.
    - A false-bottomed cradle lies <nook>, with a false baby.
    - Tally marks are scratched <spot>, with a share set aside for the magistrate.
    - A hollow loaf lies <nook>, full of lace.
    - A signpost <spot> has been fitted with a swivel.
    spread:
    - An informer was brought here for a talk, and the talk is said to be going on still.
    - The gang spread a story that this place is cursed, and have begun to believe it.
    - Goods that nobody would buy have been piling up here for years.
    - The smugglers keep their second-best hiding place here, for the excise to find.
    - A cargo was dumped here in a hurry, and its owners are still arguing over whose fault it was.
    - The old run came through here, until something made the ponies refuse it.
    plots:
    - titles: [Contraband Rain, The Duty on Thunder, 'Weather, in Casks']
      avoid: [abbey, ashlands, bathhouse, desert, glasshouse, hollow-tree, library, mint, playhouse]
      shape: heist
      opening: Smugglers are hiding stolen weather here, until a desert prince’s porters collect it tonight. A blue cask holds the whole spring rain of a valley, which is dying. A black one holds a hurricane, and is leaking. Peabody the exciseman has been waiting three days for the courage to act.
      hook: A farmer shows you a handful of dust. That was her barley, she says. Men came with funnels and took the rain, and she has tracked them here. It is in a big blue cask. Bring it out, and the valley will give you a tenth of the harvest.
      rule: Unbung a keg, and the weather chalked on it fills the room for one scene, for friend and foe alike.
      rulings:
      - Fog hides everyone.
      - Frost fells whoever runs [harm 1 dodge].
      - Gale blows everyone into the next room.
      - Thunder stuns for a round [harm 1 endure].
      tick: whenever the lookouts raise the alarm
      solution:
      - The party scouts with Peabody, at <at near>, and steals an armoury of weather.
      - They clear the lookouts from <at hub>, and eavesdrop on the agent at <at far>.
      - They talk the rain away from Squall, then catch a hurricane.
      showdown:
        begins: Squall is expecting the prince’s porters. If the party passes for them, she strolls out beside the cask, chatting.
        each-round: She asks what the prince fears (frogs), how many wives he has (nine), then how he pays (pearls). One wrong answer brings the lookouts, and a second her lightning.
        won: Get the blue cask out through <at door>, before Squall knows that she has been robbed.
        lost: She puts her axe through it. The valley’s whole spring falls here in a minute, and washes everyone out [harm 2 endure].
        after: Finding herself cheated, Squall unbungs the hurricane. It is still a pup [threat 4], chasing its tail at <at hub>, with Peabody inside. Beat it back into the black cask, or bait the cask with other weather.
      pieces:
        boss:
          who: Captain Squall
          at: deep
          look: A woman whose hair blows about in still air.
          text: She sits <spot>, between a blue cask and a black.
          wants: to be paid, and retire
          manner: Gives up the blue cask for the prince’s password. Threatened, or caught in weather, she holds her axe over it until the party leaves.
          threat: {rank: 4, armour: 1}
          special: She has bottled lightning, two shots [harm 3 dodge].
        crew:
          who: the lookouts
          at: hub
          look: Four men in oilskins, with a keg each of Fog, Frost, Gale and Thunder.
          text: They play cards <spot>, in a small drizzle.
          wants: no trouble
          manner: Challenge, then open Fog and use knives. They let no cask out without Squall.
          threat: {rank: 2, number: 4}
        excise:
          who: Officer Peabody
          at: near
          look: A small man in a large hat, hiding.
          text: He takes notes <spot>.
          wants: to have been brave
          manner: Explains the kegs, and knows that the prince’s agent has a password. He comes along if someone else goes first.
          threat: {rank: 1}
      uses:
      - Two kegs lie <nook>, marked Fog and Frost.
      - Two kegs, Gale and Thunder, are wedged high up <spot>, over a guard dog [threat 2].
      - An unmarked keg hums <spot>. It holds a perfect June afternoon [worth 3], in which nobody can bear to fight.
      levers:
      - at: side
        text: Peabody’s warrant and bugle lie <spot>. With Fog or Thunder, a few people could be a regiment, and rout the lookouts.
        snag: Peabody must read out the warrant himself, and faints unless somebody holds his hand. They throw knives first.
        rumour: The exciseman ran away from <where>, and left his things.
      - at: far
        text: The prince’s agent naps <spot>, talking in his sleep. Listeners learn the password, “Parasol”, and that the prince fears frogs, has nine wives and pays in pearls.
        snag: His cheetah [threat 3] attacks whoever it sees creeping within earshot.
        rumour: A foreign gentleman is waiting at <where>, under a parasol.
      secrets:
      - at: far
        text: A letter lies <nook>. The prince’s city has had no rain for three years, and ten thousand people are down to their last well.
        out: At the way out, the agent kneels, and tells of ten thousand people with no water. The farmer says that it is her valley’s rain. Which of them gets the cask?
        when: after
        end: Whichever goes without is abandoned by autumn. The prince pays as well as the valley.
        rumour: The buyer has been weeping over his post at <where>.
      steps:
      - text: The black cask splits, and a gust hurls splinters down every path [harm 1 dodge]. The lookouts go for hoops.
        move: {crew: side}
      - text: Squall rolls both casks outward to meet the buyer, with the lookouts round her.
        move: {boss: hub, crew: hub}
      - text: Peabody runs off to arrest Squall. Kegs burst on all sides, and lightning walks about [harm 2 dodge].
        move: {excise: boss}
      - text: The rain leaves for the desert. The smugglers run, and the hurricane gets out.
        move: {boss: gone, crew: gone}
      gate:
        text: A spilt blizzard fills this way, with hail like eggs [harm 2 endure].
        ways: Blow it away with Gale, go under a shield, or find the keg and bung it.
      wandering:
      - A ball of lightning [threat 2] has got loose, and likes armour.
      - Two coopers [threat 2] come by with mallets, looking for leaks.
      - A small, lost cloud follows one of the party, raining, and gives them away.
      errands:
      - goal: the weather witch
        lead: Wet footprints lead in, with frost on them.
        text: The witch who fills the casks is chained <spot>, under a standing thunderbolt [harm 3 dodge]. Freed, she can whistle the blue cask along behind her, or calm the black.
      - goal: an empty blue cask
        lead: Blue paint has dripped along the way in.
        text: A cooper [threat 2] is painting a second cask <spot>. It is just like the rain’s, and holds only a wet weekend. Squall would not notice a swap.
      ends:
      - If the rain goes home, it falls for nine days, and the tenth of the harvest is handsome [worth 3].
      - If the hurricane is left to grow, this place is found in the next county.
    - titles: [Say It Was Brandy, Watch the Wall, The Gentlemen Go By]
      avoid: [abbey, ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, hollow-tree, library, mint, mountain-pass, observatory, playhouse]
      shape: stop-the-foe
      opening: Parson Blythe’s smugglers, the Gentlemen, store their cargo here, near his village. A charm hides them from anyone who looks straight at them. Now he has turned from brandy to people. Six children are in his barrels, and the village, facing the wall as always, does not know.
      hook: Every villager in the street is standing with their face to a wall. That is just the Gentlemen going by, says one, and it is best not to look. Her own boy is late home, as it happens. So are five others. She would pay to have them found.
      rule: Whoever wears a smuggler’s black kerchief cannot be seen by anyone who faces them.
      rulings:
      - A mirror or a sidelong look shows a wearer, who can then be fought, but strikes first.
      - Flour or paint shows them to everyone, until they spend a round wiping it off.
      - Wearers cannot see each other, and whistle to avoid collisions.
      tick: whenever the party accuses somebody
      solution:
      - The party meets a helpful parson at <at near>, and is hit by nobody at <at hub>.
      - They learn to see sidelong, and strip the parson of allies with the shoe or the bell.
      - They fight an invisible man at <at deep>, then hunt for an invisible boy.
      showdown:
        begins: When anyone touches a barrel, the buyer’s men draw, and the Gentlemen come running. The parson creeps up too, unseen, and whistling.
        each-round: The parson stabs somebody from behind [harm 3 dodge], and moves. His allies attack the rest.
        won: Tear off the parson’s kerchief, which takes two hits. Once he is seen beside the barrels, everyone deserts him.
        lost: The six children are shipped, and never found. Any of the party who fell goes too, in a seventh barrel.
        after: The smallest boy wakes, ties on a dropped kerchief, and runs. He hides at <at far>, and will not answer. The buyer’s two hounds [threat 3] are tracking him by nose. Head them off, and find him sidelong.
      pieces:
        parson:
          who: Parson Blythe
          at: near
          look: A rosy, kindly clergyman, muddy from searching.
          text: He calls the children’s names <spot>.
          wants: one last cargo
          manner: Blames the excise, and sends the party towards the Gentlemen. Accused, he pulls up a black kerchief and vanishes. He whistles without noticing.
          threat: {rank: 3}
          special: Unseen, he stabs from behind [harm 3 dodge].
        gents:
          who: the Gentlemen
          at: hub
          look: Nobody. A pipe is smoking itself, and somebody is whistling.
          text: They rest <spot>.
          wants: a quiet run
          manner: Are village men, who think that the barrels hold brandy. They cudgel snoopers, and take any story for an excise trick.
          threat: {rank: 2, number: 6}
        buyers:
          who: the buyer’s men
          at: deep
          look: Two strangers in grey, with a mirror on a stick.
          text: They guard six barrels <spot>. One barrel is snoring faintly.
          wants: six, alive
          manner: Know what they are buying, and kill witnesses. Kerchiefs do not fool their mirror.
          threat: {rank: 3, number: 2, armour: 1}
      uses:
      - A shaving mirror lies <nook>, with a bag of flour.
      - Two black kerchiefs lie <spot>, beside an unseen watchdog [threat 2] that wears a third.
      - A mantrap, hidden by a kerchief, lies <spot> [harm 2 dodge], in front of a keg of real brandy [worth 2].
      levers:
      - at: far
        text: A child’s shoe lies <spot>. One Gentleman made it for his son. Once it is in his hand, all six refuse to fight for the parson.
        snag: He is the one who whistles a lullaby, and he hits before he listens.
        rumour: A barrel was dropped at <where>, and said “Ow”.
      - at: side
        text: The village’s stolen alarm bell lies <spot>. Rung, it brings the mothers to look, and the buyer’s men slip away.
        snag: Its clapper is in the parson’s pocket, and nothing else gives the note.
        rumour: There is a bell at <where> that has never been rung.
      secrets:
      - at: side
        text: The parson’s accounts lie <nook>. Smuggling pays every rent in the village, and all six Gentlemen are named.
        out: The Gentlemen beg to deal with the parson themselves, since a trial would hang them too. One mother wants a trial. Does the party hand him to them, or to the law?
        when: after
        end: With a trial, six fathers hang beside him. Without one, he is never seen again, and the buyer is never traced.
        rumour: The real parish accounts are at <where>.
      steps:
      - text: The Gentlemen go in to shoulder the barrels, cudgelling anyone that they bump into.
        move: {gents: deep}
      - text: The parson slips away to <at far>, and waits there, unseen, for whoever suspects him.
        move: {parson: far}
      - text: The barrels float outward, with the buyer’s men. The parson picks off whoever follows last.
        move: {gents: near, buyers: near, parson: near}
      - text: The cargo goes down the village street, past its own mothers’ backs.
        move: {gents: gone, buyers: gone, parson: gone}
      gate:
        text: This way looks open. A spiked gate stands in it, hung with black kerchiefs [harm 2 dodge].
        ways: Look sidelong for the latch, feel along it with a stick, or pull off the kerchiefs.
      wandering:
      - An unseen pony train comes through at a trot [harm 2 dodge].
      - A riding officer [threat 3] walks backwards with a mirror, and arrests anyone in a kerchief.
      - An unseen lookout [threat 2] whistles, and cudgels anyone who does not whistle back.
      errands:
      - goal: the child who got away
        lead: Small bare footprints lead in.
        text: A seventh child hides <spot>, under a kerchief, beyond a crumbling ledge [harm 2 dodge]. She saw the parson’s face, and her father is one of the Gentlemen.
      - goal: the buyer’s coach
        lead: Grey horses have been led in here.
        text: A barred coach waits <spot>, with a driver [threat 3]. It holds the price [worth 3] and a list of earlier children, with where they went. Without it, the cargo cannot leave.
      ends:
      - If the children come home, the village pays in brandy [worth 3], and takes to looking at things.
      - If not, the parson preaches movingly on loss, and the Gentlemen go by again next month.
