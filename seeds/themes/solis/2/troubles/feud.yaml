troubles:
  feud:
    about: Two clans or villages, and an old quarrel.
    signs:
    - A scarecrow stands <spot>, dressed as somebody in particular.
    - A love letter lies <nook>, with both surnames scratched out.
    - Stones have been piled <spot>, graded for throwing.
    - A peace offering moulders <nook>, tasted by a dog.
    - A bench <spot> has been sawn exactly in half.
    - A sampler lies <nook>, stitched with NEVER FORGET. It does not say what.
    - Two graves lie <spot>, back to back.
    - Two sets of initials are cut <spot>, each through the other.
    - A broken truce flag has been stuffed <nook>, and used as a bandage.
    - An insult is chalked <spot>, with its spelling corrected by the enemy.
    - A child’s wooden sword lies <nook>, already notched.
    - Two campfires smoulder <spot>, just out of stone’s throw.
    - A boundary peg stands <spot>, among dozens of old peg holes.
    - A list of grievances lies <nook>. It begins at number ninety.
    - One glove lies <spot>, thrown down years ago.
    spread:
    - Each side believes that the other keeps its treasure here.
    - An ambush was laid here last spring, and may still be waiting.
    - A mediator came here to think, and left by another way.
    - Both sides claim this place, and neither has ever been seen to want it.
    - The last peace talks were held here, and nobody went back for the coats.
    - Those who were sick of the quarrel used to meet here, in secret.
    plots:
    - titles: [The Blood Price, While the Peace Lamp Burns, A Son for a Daughter]
      shape: two-factions
      opening: Two clans meet here to end a feud by swapping hostages. Ragna holds Corm’s daughter Tove. Corm held Ragna’s son Eli, who died of a fever last night. Corm has told nobody, and means to steal Tove back before the swap.
      hook: Two clans have been killing each other along your road for ten years, and tonight they swap hostages. Neither trusts the other to carry the peace lamp, so they stop the first strangers who pass. You will be paid in silver if both children go home.
      rule: The party carries the peace lamp. Whoever strikes a blow within ten feet of it suffers the wound instead.
      rulings:
      - A flame lit from the lamp works alike. Once out, it must be relit from another.
      - Beasts, traps and arrows shot from farther off hurt as usual.
      tick: whenever somebody is killed
      solution:
      - The party carries the lamp between Ragna at <at near> and Corm at <at deep>, and learns what is in the litter.
      - They side with one clan, or find a way to make the truth bearable.
      - They break the news to Ragna, and try to keep a flame alight.
      showdown:
        begins: When Ragna learns that Eli is dead, she kicks over the lamp and goes for Corm. Both clans draw.
        each-round: Ragna hews at whoever is between them. An axeman stamps out one flame. The archers shoot from the dark at anyone holding another.
        won: Keep any flame of the lamp beside Ragna for a whole round. Then she must hear the physician, or see Corm kneel with the price.
        lost: If every flame is out, Corm loses a hand and flees with Tove. One ember still glows in the lamp’s wick.
      pieces:
        ragna:
          who: Ragna’s war band
          at: near
          look: Six axemen, and a grey giantess holding a boy’s new boots.
          text: Ragna paces <spot>, asking everyone whether Eli has grown.
          wants: Eli, or an excuse
          manner: On learning of Eli’s death, she kicks the lamp over and attacks. She stops once it is relit and she hears the physician, or Corm offers the blood price.
          threat: {rank: 2, number: 6, armour: 1}
          special: Ragna herself is far worse [threat 4].
        tove:
          who: Tove
          at: side
          look: A girl of twelve, practising with an axe too big for her.
          text: She has slipped her guards, and sulks <spot>.
          wants: not to be swapped like a cow
          manner: Has lived six years with Ragna, and calls her mother. Screams for the axemen if grabbed, but goes anywhere on a dare.
          threat: {rank: 1}
        corm:
          who: Corm
          at: deep
          look: A thin, courteous man who has not slept.
          text: He sits <spot> beside a curtained litter, saying that Eli is resting.
          wants: Tove safe before Ragna finds out
          manner: Loved the boy, whose body is in the litter. Confesses if anyone lifts the curtain, and offers his torc [worth 3] for Tove.
          threat: {rank: 3, armour: 1}
        bows:
          who: Corm’s archers
          at: hub
          look: Five hooded women, with wet sacks at their belts.
          text: They kneel <spot>, and challenge all comers in whispers.
          wants: the lamp out, and nobody near the litter
          manner: Turn the party back politely, once. Then they shoot from outside the lamp’s ten feet.
          threat: {rank: 2, number: 5}
          special: A thrown sack puts out a flame [harm 0 dodge].
      uses:
      - A bundle of six torches lies <nook>. Lit from the lamp, each keeps the peace wherever it is planted.
      - An axeman’s boarhound [threat 3] is chained <spot>. The lamp does not stop it, and it hates Corm’s archers.
      - A bucket is balanced <spot>, on a tripwire. It drenches whoever comes first, and their flame [harm 0 dodge].
      levers:
      - at: side
        text: A chest is hidden <nook>, holding a full blood price [worth 4]. Custom obliges Ragna to accept it.
        snag: Corm must offer it himself, kneeling, and he is too frightened. Guarantee him the light, or let Tove ask him.
        rumour: Corm’s people hid something heavy at <where>, in case they have to run.
      - at: far
        text: A physician sits tied up <spot>. She tells anyone that Eli died of fever, and that Corm nursed him nine nights. Ragna would believe her.
        snag: The archers shoot her on sight, and whoever shields her. She needs a disguise, a shield wall or a way round.
        rumour: A doctor was led off to <where>, and told to have seen nothing.
      secrets:
      - at: hub
        text: Eli’s bedding has been stuffed <nook>, spotted black. The fever is catching, for three days after death. Anyone who embraces the body will spread it.
        out: On hearing of the death, Ragna demands to take her son home. Corm cries out that the body carries fever and must be burned. Both look to the party.
        end: If Ragna takes the body home, fever kills half her clan. If it is burned, she keeps the peace and never forgives the party.
        rumour: Somebody has been washing and washing their hands at <where>.
      steps:
      - text: Ragna grows tired of waiting, and brings her axemen up to face the archers. Insults fly; one flame would keep it to that.
        move: {ragna: hub}
      - text: The archers slip away to find a better range. They shoot at whoever carries the lamp [harm 2 dodge].
        move: {bows: far}
      - text: The archers snatch Tove, who screams. The war band charges to her, cutting down anyone in the dark.
        move: {bows: tove, ragna: tove}
      - text: Ragna finds the litter, unprepared. She kills Corm, and the clans fight to the last.
        move: {ragna: corm, corm: gone}
      gate:
        text: Corm’s people have sown this way with caltrops [harm 1 dodge] and hung it with bells.
        ways: Sweep it slowly by lamplight, lay something over it, or set off the bells and hide.
      wandering:
      - Two drunken axemen [threat 2 armour 1] blow out the nearest flame for a joke, then pick a fight.
      - Corm’s hawk [threat 1], trained to snatch lanterns, dives at the lamp.
      - An archer’s arrow comes out of the dark, from beyond the light’s reach [harm 2 dodge].
      errands:
      - goal: Eli’s last letter
        lead: Eli’s page fled in here last night, clutching a paper.
        text: The page hides <spot>, feverish, and stabs at anyone who nears [threat 1]. He has Eli’s letter, begging Ragna to keep the peace. If she reads it, she asks no blood price.
      - goal: the peace priest’s oil
        lead: Drops of sweet lamp oil lead in.
        text: The priest who blessed the lamp lies dead <spot>, and the wild dogs [threat 2] have found him. His flask holds enough holy oil to make one flame proof against wind and water.
      ends:
      - If the price is accepted, the feud ends and the party is paid [worth 3]. Tove must choose a parent, and asks their advice.
      - If Tove is stolen or Corm killed, the feud runs ten more years, and the losing clan hunts the party.
    - titles: [The Pig War, 'One Sow, Two Banners', Casus Belly]
      shape: escort
      opening: Two villages have fought for nine years over a pig, and both armies have cornered her here. She is now the size of a cart, and about to farrow. If she gives birth on neutral ground, the litter can be shared and the war ends. The only neutral ground is the far end.
      hook: An exhausted priest is holding two armies apart with an umbrella. Get that pig to the boundary stone before she farrows, he says, and there can be peace. He offers the church plate. The pig looks at you, and eats his hat.
      rule: The sow goes straight towards the strongest smell of food, through anything in the way. Nothing else moves her.
      rulings:
      - She flattens barriers, and people [harm 2 dodge]. Traps only annoy her.
      - Neither army will strike a blow that might hit her.
      tick: whenever the sow stops for a full meal
      solution:
      - The party lures the sow in from <at door>, and learns to steer.
      - They drive her like a battering ram through both armies, each waving food.
      - They stand midwife at the boundary stone, at <at deep>, under siege.
      showdown:
        begins: The sow lies down by the stone. Both armies advance with their bait, and Gammon comes up behind.
        each-round: Each army attacks the party. The sow gets up for any food within ten feet. Gammon takes a swing at her, unless someone is in the way.
        won: Keep her down and alive for four rounds. At the first squeal of the litter, everyone lowers their weapons.
        lost: She wanders one path off, after an apple. There is time to bring her back once.
      pieces:
        sow:
          who: the Duchess
          at: door
          look: A spotted sow as big as a hay cart, and wider.
          text: She is eating a gate <spot>.
          wants: lunch
          manner: Is amiable, and searches pockets with her whole head. She savages anyone who comes between her and food.
          threat: {rank: 4, armour: 1}
        upper:
          who: Upper Sallow
          at: side
          look: Six farmers with flails, fanning a cauldron.
          text: They are cooking <spot>.
          wants: the pig in their camp
          manner: Lure the sow with stew, and beat anyone who leads her elsewhere. They would accept half of a litter, if Nether Sallow asked first.
          threat: {rank: 2, number: 6}
        nether:
          who: Nether Sallow
          at: hub
          look: Six women with pitchforks, behind a wall of apples.
          text: They lie in wait <spot>.
          wants: to stop Upper Sallow having her
          manner: Roll apples to draw her, and attack whoever is out of her shelter. They care more about beating Upper Sallow than about pigs.
          threat: {rank: 2, number: 6, armour: 1}
        butcher:
          who: Gammon the butcher
          at: far
          look: A smiling man with a poleaxe, and a cart of weapons for sale.
          text: He whets things <spot>.
          wants: the war to go on
          manner: Sells arms to both sides, and offers the party a share [worth 2]. He means to kill the sow and have each side blame the other.
          threat: {rank: 3}
          special: One blow could fell her [harm 3 dodge].
      things:
      - at: deep
        text: The boundary stone stands <spot>, in a patch of nettles that belongs to nobody.
        rumour: Neither village has ever claimed <where>.
      uses:
      - A string of onions and a fishing rod lie <nook>.
      - A locked iron cage stands <spot>, holding the war chest [worth 3] and somebody’s sandwiches.
      - A row of mantraps lies <spot> [harm 2 dodge], baited with buns.
      levers:
      - at: far
        text: A truffle as big as a fist lies buried <spot>. The sow would follow it past any other food.
        snag: She charges its bearer at once, from anywhere, faster than a man runs. It needs a sealed pot, or a relay.
        rumour: The pig keeps sniffing towards <where>.
      - at: side
        text: A jar of soap flakes lies <nook>. In the stew or on the apples, it would put the sow off that army for good.
        snag: It must be added under their eyes. The spoiled army gives up lures, and charges.
        rumour: The army’s washing is done at <where>.
      secrets:
      - at: near
        text: A swineherd’s tally lies <nook>. The sow belongs to neither village, but to an orphan, Pip, who has starved for nine years.
        out: The sow bears thirteen, which will not divide. Then a ragged girl calls her by name, and she comes. Both armies ask the party to send the child away.
        end: If Pip gets her pig, both villages unite against her. If she gets the odd piglet, she settles, and remembers.
        rumour: A thin girl at <where> knows the pig’s real name.
      steps:
      - text: Upper Sallow carries its cauldron to the sow, and she turns towards it.
        move: {upper: sow}
      - text: Nether Sallow charges in, behind a rolling wave of apples [harm 1 dodge].
        move: {nether: sow}
      - text: The sow’s pains begin, and she slows to a walk. Gammon comes through the brawl with his poleaxe.
        move: {butcher: sow}
      - text: She farrows where she stands, or dies there. The war enters its tenth year.
        move: {sow: gone}
      gate:
        text: A barricade of carts and stakes closes this way [harm 1 dodge].
        ways: Throw food over it and stand clear, climb it, or pull out the one wedge.
      wandering:
      - A wild boar [threat 3], the father, has come to see her, and dislikes the party.
      - A catapult drops a barrel of swill on somebody [harm 1 dodge]. The sow looks round.
      - Three small boys [threat 1] ambush the party, with slings and a carrot.
      errands:
      - goal: the sow’s old bucket
        lead: A worn hog path leads in.
        text: A dented bucket hangs <spot>, in a wasps’ nest [threat 2]. She was reared from it. Rattled, it leads her at a gentle walk, past any food.
      - goal: Gammon’s books
        lead: Cart tracks lead in, deep and frequent.
        text: Gammon’s store stands <spot>, with a watchdog [threat 3]. His accounts show that he has broken every truce. Either army, shown them, goes after him.
      ends:
      - If she farrows at the stone, there is peace. The party gets the plate [worth 3], and is expected at two rival feasts.
      - If she is killed, each village takes half, and they fight over which.
    - titles: [An Eye for an Eye, The Reckoning Stone, Quits]
      shape: place
      opening: Two families swore on a stone that every wrong between them would be repaid, and the stone has been brought here. It has started paying a century’s arrears by itself. Old wounds are opening on children. Each family’s head has come to seize it, and aim it at the other.
      hook: A girl of six has an arrow wound, and no arrow. It was her great-grandfather who shot somebody, says her nurse. The oath stone is settling old scores, and by tonight it will reach the murders. Both families’ mothers have clubbed together to pay you.
      rule: Whatever one person does to another here is done back to them a moment later, by nobody. That goes for blows, thefts, gifts and healing.
      rulings:
      - Harm done by a trap, a beast or a falling object is not repaid.
      - A kindness between the two families cancels one old wrong, and puts off the next step, once.
      tick: whenever one family harms the other
      solution:
      - The party learns that it cannot strike a blow here, and gets past a bear and many traps without one.
      - They go between the Roes, at <at near>, and the Vanes, at <at hub>, trading kindnesses and lies.
      - They bring both heads to the stone, at <at deep>.
      showdown:
        begins: Both families reach the stone, and each tries to turn it on the other. It begins on the stabbings.
        each-round: The stone wounds everyone near [harm 1 endure], and one person badly [harm 2 endure]. The bear attacks whoever is holding Hamish.
        won: Give each head their reason, and keep both their hands on the stone for two rounds.
        lost: The families fall on each other, and every blow comes back.
      pieces:
        roe:
          who: the Roes
          at: near
          look: Five red-haired people, bleeding from nothing, with a bear on a chain.
          text: Old Hamish Roe rants <spot>.
          wants: the stone, for the Roes
          manner: Have learned not to strike, and use the bear. Hamish says “Quits” only if someone that he loves is about to die.
          threat: {rank: 2, number: 5}
          special: The bear’s blows are not repaid [threat 4].
        vane:
          who: the Vanes
          at: hub
          look: Five dark, limping people, rigging a deadfall.
          text: Dame Edith Vane directs them <spot>.
          wants: to get there first
          manner: Lure strangers into traps. Edith says “Quits” if shown that her side is ahead, or to save a child.
          threat: {rank: 2, number: 5, armour: 1}
          special: Their traps are everywhere that they have been [harm 2 dodge].
        stone:
          who: the oath stone
          at: deep
          look: A black stone as tall as a child, covered in notches. It ticks.
          text: It stands <spot>, in a ring of old blood.
          wants: the account closed
          manner: Recites each wrong before repaying it. It counts anyone who has helped either family as kin. It stops when both heads touch it and say “Quits”.
          threat: {rank: 5}
          special: Each minute near it brings an old wound [harm 1 endure].
      uses:
      - A healer’s satchel lies <nook>, with three dressings. Binding another’s wound binds your own.
      - A heavy beam is propped <spot>. Nobody would be to blame if it fell [harm 2 dodge].
      - A beggar sits <spot>. Whatever he is given, the giver finds in a pocket, and he keeps it too, once [worth 2].
      levers:
      - at: side
        text: The feud’s tally lies <nook>. With one page altered, each head could be shown that their own side is winning.
        snag: They must be shown it apart, and brought to the stone without comparing notes. The forger is cheated of something in turn.
        rumour: The score has always been kept at <where>.
      - at: far
        text: A Roe boy and a Vane girl hide <spot>, with their baby. It is heir to both sides’ wounds, and both heads would yield for it.
        snag: The heads must see it at the stone, where it is in most danger. Someone must shield it, and take its wounds.
        rumour: A baby has been heard at <where>, and both families deny it.
      secrets:
      - at: side
        text: A slate <nook> copies the first notch, a loan of seed corn. The stone has also repaid every kindness, and both farms live on that.
        out: Before anyone says “Quits”, the stone lists what else will stop. Every harvest for a century has been a repaid kindness. The mothers had not known.
        end: If the oath ends, both farms fail unless the families really help each other. Somebody must stay a season to make them.
        rumour: The very first entry is at <where>, and it is not a wrong.
      steps:
      - text: The stone reaches the beatings, and everyone is bruised [harm 1 endure]. The Vanes go to lay more traps.
        move: {vane: far}
      - text: It reaches the barn burnings, and fires break out. The Roes drive their bear inward.
        move: {roe: hub}
      - text: It reaches the maimings [harm 2 endure]. Both families rush the stone, through anyone.
        move: {roe: stone, vane: stone}
      - text: It reaches the murders. There are thirty-one, and twenty-nine people left.
        move: {roe: gone, vane: gone}
      gate:
        text: A barn fire of sixty years ago is burning across this way [harm 2 endure].
        ways: Douse somebody else and be doused in turn, wait for its roof to fall, or run.
      wandering:
      - A pitchfork thrust from long ago arrives, at whoever last helped a Roe [harm 2 dodge].
      - A poisoned dog [threat 2], dead for forty years, is looking for a Vane.
      - A hired killer [threat 3] has not heard about the rule, and is about to find out.
      errands:
      - goal: the mason’s wedge
        lead: Chips of black stone lead in.
        text: The mason who cut the stone left a wedge <spot>, in a rockfall [harm 2 dodge]. Set in its crack, under a falling weight, it would split the stone with nobody to blame.
      - goal: the old go-between
        lead: A white flag, much darned, hangs at the way in.
        text: An old servant of both houses lies <spot>, among wolves [threat 2]. She can recite forty forgotten kindnesses. Told to the stone, they set the clock back two steps.
      ends:
      - If the stone stops, the mothers pay [worth 3], and the girl keeps her scar to show people.
      - If it finishes, it is two murders short, and remembers the party.
