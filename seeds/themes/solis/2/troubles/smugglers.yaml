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
      shape: heist
      opening: Smugglers are running stolen weather through here, in casks. They have a whole valley’s spring rain, and the valley is dying. A desert prince’s agent collects it tonight. One cask holds a hurricane, and it is leaking. An exciseman has been waiting three days for the courage to act.
      hook: A farmer shows you a handful of dust. That was her barley, she says. Men came with funnels and took the rain, and she has tracked them here. It is in a big blue cask. Bring it out, and the valley will give you a tenth of the harvest.
      rule: Each keg holds the weather chalked on it. Unbunged, it fills one location until the next step.
      rulings:
      - Fog blinds, Frost makes ice, Gale knocks everyone down, and Thunder deafens and stuns [harm 1 endure].
      - A keg can be carried under one arm, or rolled. A hard blow bursts it.
      tick: whenever a keg is opened
      solution:
      - The party scouts the depot with Peabody, at <at near>, and steals an armoury of weather.
      - They fog, freeze or bluff the lookouts, and get their hands on the blue cask at <at deep>.
      - They roll it out, with a hurricane loose behind them.
      showdown:
        begins: As the blue cask moves, Squall sees, and splits the black one. The hurricane will be fully out in five rounds.
        each-round: Two people roll the cask along one path. Squall throws lightning, or uses her axe. The wind hurls something at everyone [harm 1 dodge].
        won: Get the cask through <at door> in time. Frost behind them stops all pursuit for a round.
        lost: The hurricane throws everybody into the next parish [harm 3 dodge]. The blue cask lands somewhere, and a race begins.
      pieces:
        boss:
          who: Captain Squall
          at: deep
          look: A woman whose hair blows about in still air.
          text: She sits <spot>, between a blue cask and a black.
          wants: to be paid, and retire
          manner: Deals politely with buyers, and kills informers. If she is losing, she puts her axe to the black cask, and bargains.
          threat: {rank: 3, armour: 1}
          special: She has bottled lightning, two shots [harm 3 dodge].
        crew:
          who: the lookouts
          at: hub
          look: Five men in oilskins, each with a keg under his arm.
          text: They play cards <spot>, in a small drizzle.
          wants: no trouble
          manner: Challenge, then open Fog and use knives. They run from a real exciseman, if he seems to have troops.
          threat: {rank: 2, number: 5}
        excise:
          who: Officer Peabody
          at: near
          look: A small man in a large hat, hiding.
          text: He takes notes <spot>.
          wants: to have been brave
          manner: Knows the kegs, and the smugglers’ habits. He comes along if someone else goes first, and impounds things at bad moments.
          threat: {rank: 1}
      uses:
      - Two kegs lie <nook>, marked Fog and Frost.
      - Two kegs, Gale and Thunder, are wedged high up <spot>, over a guard dog [threat 2].
      - An unmarked keg hums <spot>. It holds a perfect June afternoon [worth 3], in which nobody can bear to fight.
      levers:
      - at: side
        text: Peabody’s warrant and bugle lie <spot>, where he dropped them. With Fog and Thunder, a few people could be a regiment.
        snag: The lookouts flee, but Squall does not. Peabody must read the warrant to her face, and be kept alive.
        rumour: The exciseman ran away from <where>, and left his things.
      - at: far
        text: The prince’s agent naps <spot>, with a token round his neck. Squall would hand the blue cask to its bearer.
        snag: His cheetah [threat 3] is awake. Squall expects a chest of gold, and will open it within a minute.
        rumour: A foreign gentleman is waiting at <where>, under a parasol.
      secrets:
      - at: far
        text: A letter lies <nook>. The prince’s city has had no rain for three years, and ten thousand people are down to their last well.
        out: At the way out, the agent kneels, and tells of ten thousand people with no water. The farmer says that there are two hundred in her valley, and it is theirs.
        end: Split, the rain saves half of each. The black cask would water either, and flatten it.
        rumour: The buyer has been weeping over his post at <where>.
      steps:
      - text: The black cask springs a stave, and flying staves rake every path [harm 1 dodge]. The lookouts go for hoops.
        move: {crew: side}
      - text: Squall rolls both casks outward to meet the buyer, with the lookouts round her.
        move: {boss: hub, crew: hub}
      - text: Peabody jumps out to arrest everyone. Kegs burst on all sides, and lightning walks about [harm 2 dodge].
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
      - If the hurricane gets out, this place is found in the next county.
    - titles: [Say It Was Brandy, Watch the Wall, The Gentlemen Go By]
      shape: stop-the-foe
      opening: Parson Blythe’s smugglers cannot be seen by anyone who is looking at them, thanks to a charm that the whole village keeps. Now he has turned from brandy to people. Six children are in his barrels, and the village, facing the wall as always, does not know.
      hook: Every villager in the street is standing with their face to a wall. That is just the Gentlemen going by, says one, and it is best not to look. Her own boy is late home, as it happens. So are five others. She would pay to have them found.
      rule: Anyone who wears a smuggler’s black kerchief is invisible to whoever faces them. They show in mirrors, and from the corner of the eye.
      rulings:
      - Fighting one by mirror or sidelong is clumsy. Flour, paint or a snatched kerchief ends it.
      - Wearers cannot see each other either, and whistle to avoid collisions.
      tick: whenever the party is noticed
      solution:
      - The party searches for the children, with a helpful parson, and keeps being hit by nobody.
      - They learn to see sidelong, put on kerchiefs, and join the gang at <at hub>.
      - They open a barrel in front of the Gentlemen.
      showdown:
        begins: Someone puts a bar to a barrel. The parson vanishes, and shouts that informers are spoiling the cargo.
        each-round: The parson stabs from behind, unless he has been floured or is watched in a mirror. The Gentlemen and the buyer’s men attack.
        won: Opening a barrel takes three rounds, and holding up the shoe takes two. Then the Gentlemen turn, and the parson must be found.
        lost: The party wakes in barrels of its own, on the move, beside the children.
      pieces:
        parson:
          who: Parson Blythe
          at: near
          look: A rosy, kindly clergyman, with a black silk stock.
          text: He is looking for the children too, he says, <spot>.
          wants: one last cargo
          manner: Joins the party, and leads them into Dangers. Suspected, he pulls up his stock and vanishes. He whistles hymns without noticing.
          threat: {rank: 3}
          special: Unseen, he stabs from behind [harm 3 dodge].
        gents:
          who: the Gentlemen
          at: hub
          look: Nobody. A pipe is smoking itself, and somebody is whistling.
          text: They rest <spot>.
          wants: a quiet run
          manner: Are village men, who think that the barrels hold brandy. They cudgel snoopers, and will not open cargo. Shown proof, they turn on the parson.
          threat: {rank: 2, number: 6}
        buyers:
          who: the buyer’s men
          at: deep
          look: Two strangers in grey, with a mirror on a stick.
          text: They guard six barrels <spot>. One has a very faint snore.
          wants: six, alive
          manner: Know what they are buying, and kill witnesses. They name the parson to save themselves. They leave if the cargo is lost.
          threat: {rank: 3, number: 2, armour: 1}
      uses:
      - A shaving mirror lies <nook>, with a bag of flour.
      - Two black kerchiefs lie <spot>, beside an unseen watchdog [threat 2] that wears a third.
      - A kerchief is tied over a mantrap <spot> [harm 2 dodge], in front of a keg of real brandy [worth 2].
      levers:
      - at: far
        text: A child’s shoe lies <spot>, by a barrel with air holes. One of the Gentlemen made that shoe, for his daughter.
        snag: He is one of six invisible men, and they hit first. Somebody must stand still and hold it up.
        rumour: A barrel was dropped at <where>, and said “Ow”.
      - at: side
        text: The village’s alarm bell hangs <spot>. At its sound everyone turns round to look, and the charm fails for good.
        snag: Its clapper is in the parson’s pocket. Anything else must be swung hard for a full minute, with unseen men coming.
        rumour: There is a bell at <where> that has never been rung.
      secrets:
      - at: side
        text: The parson’s accounts lie <nook>. Smuggling pays every rent in the village. Without the charm, the excise will hang all six Gentlemen.
        out: With the children safe, the Gentlemen beg the party to say nothing, and let them deal with the parson. A trial would hang them too. One mother wants a trial.
        end: With a trial, six fathers hang beside him. Without one, he is never seen again, and nor is the buyer’s name.
        rumour: The real parish accounts are at <where>.
      steps:
      - text: The Gentlemen go in to shoulder the barrels, cudgelling anyone that they bump into.
        move: {gents: deep}
      - text: The parson slips away, comes back invisible, and stabs whoever suspects him.
        move: {parson: far}
      - text: The barrels float off, with the buyer’s men. The parson picks off whoever follows last.
        move: {gents: near, buyers: near, parson: near}
      - text: The cargo goes down the village street, past its own mothers’ backs.
        move: {gents: gone, buyers: gone, parson: gone}
      gate:
        text: This way looks open. A spiked gate stands in it, wrapped in black silk [harm 2 dodge].
        ways: Look sidelong for the latch, feel along it with a stick, or strip the silk.
      wandering:
      - An unseen pony train comes through at a trot [harm 2 dodge].
      - A riding officer [threat 3] walks backwards with a mirror, and arrests anyone in a kerchief.
      - Somebody invisible whistles, and waits for the answer.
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
