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
      opening: Two clans meet here, on ground that neither owns, to end a feud by swapping hostages. Ragna holds Corm’s daughter Tove. Corm held Ragna’s son Eli, who died of a fever last night. Corm has told nobody, and means to steal Tove back before the swap.
      hook: Two clans have been killing each other along your road for ten years, and tonight they swap hostages. Neither trusts the other to carry the peace lamp, so they stop the first strangers who pass. You will be paid in silver if both children go home.
      rule: Whoever strikes a blow in the same room as the lit peace lamp suffers the wound instead.
      rulings:
      - The party carries it. Any flame lit from it is a peace flame too.
      - Arrows, beasts, traps and wrestling work as usual.
      - A doused lamp can be relit in a round.
      tick: whenever somebody is killed
      solution:
      - The party carries the lamp from Ragna, at <at near>, past the archers, and lifts Corm’s curtain at <at deep>.
      - They free the physician or fetch the price, and meet Tove.
      - They bargain over a dead boy, then go after a runaway.
      showdown:
        begins: When Ragna sees inside the litter, at <at deep>, both clans draw. The lamp’s bearers are asked to name terms.
        each-round: At each refused offer, an archer shoots the speaker, and an axeman wrestles for the lamp. The third refusal ends the talk.
        won: Get both to swear peace. Ragna wants the blood price, or Corm’s land, for Eli. Corm will give either for Tove, if she agrees to come.
        lost: Ragna stamps out the lamp, and kills Corm. She keeps Tove.
        after: Tove runs off to <at far>, sooner than be bargained over. Ragna’s brother [threat 3], who wants no peace, hunts her with two boarhounds [threat 3]. Bring her back alive.
      pieces:
        ragna:
          who: Ragna
          at: near
          look: A huge grey woman, holding a boy’s new boots.
          text: She paces <spot>, asking everyone whether Eli has grown.
          wants: Eli, or an excuse
          manner: If told that Eli is dead, she disbelieves it, and marches to see the litter at the clock’s next step.
          threat: {rank: 4, armour: 1}
          special: Six axemen [threat 2 armour 1] go everywhere with her.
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
          manner: Turn the party back politely, once, unless it brings word from Ragna or Tove. Then they shoot.
          threat: {rank: 2, number: 5}
          special: A thrown sack puts out a flame [harm 0 dodge].
      uses:
      - A bundle of six torches lies <nook>.
      - An axeman’s boarhound [threat 3] is chained <spot>. It hates Corm’s archers.
      - A bucket is balanced <spot>, on a tripwire. It drenches whoever comes first, and their flame [harm 0 dodge].
      levers:
      - at: side
        text: A chest is hidden <nook>, holding a full blood price [worth 4]. Ragna would accept it for Eli.
        snag: Corm must offer it himself, kneeling. He dares only if Tove asks him.
        rumour: Corm’s people hid something heavy at <where>, in case they have to run.
      - at: far
        text: A physician sits tied up <spot>. She says that Corm nursed Eli nine nights. Hearing that, Ragna asks only an apology.
        snag: The archers shoot her on sight. She needs a disguise, or a way round.
        rumour: A doctor was led off to <where>, and told to have seen nothing.
      secrets:
      - at: hub
        text: Eli’s bedding has been stuffed <nook>, spotted black. The fever is catching, for three days after death. Anyone who embraces the body will spread it.
        out: Ragna lowers her axe, and asks to take her son home. Corm cries out that the body carries fever. Both look to the party. Give it to her, or burn it?
        when: after
        end: If Ragna takes the body home, fever kills half her clan. If it is burned, she keeps the peace and never forgives the party.
        rumour: Somebody has been washing and washing their hands at <where>.
      steps:
      - text: Ragna grows tired of waiting, and brings her axemen up to face the archers. Without the lamp there, blood is drawn.
        move: {ragna: hub}
      - text: The archers slip away to <at far>. They shoot at whoever carries the lamp [harm 2 dodge].
        move: {bows: far}
      - text: The archers snatch Tove, who screams. Ragna’s axemen charge to her, cutting down anyone who has no peace flame.
        move: {bows: tove, ragna: tove}
      - text: Ragna finds the litter, unprepared. She kills Corm, and the clans fight to the last.
        move: {ragna: corm, corm: gone}
      gate:
        text: Corm’s people have sown this way with caltrops [harm 1 dodge] and hung it with bells.
        ways: Sweep it slowly by lamplight, lay something over it, or set off the bells and hide.
      wandering:
      - Two drunken axemen [threat 2 armour 1] blow out the nearest flame for a joke, then pick a fight.
      - Corm’s hawk [threat 1], trained to snatch lanterns, dives at the lamp.
      - An archer’s arrow comes out of the dark [harm 2 dodge].
      errands:
      - goal: Eli’s last letter
        lead: Eli’s page fled in here last night, clutching a paper.
        text: The page hides <spot>, feverish, and stabs at anyone who nears [threat 1]. He has Eli’s letter, begging Ragna to keep the peace. If she reads it, she asks no blood price.
      - goal: the peace priest’s oil
        lead: Drops of sweet lamp oil lead in.
        text: The priest who blessed the lamp lies dead <spot>, and the wild dogs [threat 2] have found him. His flask holds enough holy oil to make one flame proof against wind and water.
      ends:
      - If Ragna is calmed, the feud ends and the party is paid [worth 3]. Tove must choose a parent, and asks their advice.
      - If Tove is stolen or Corm killed, the feud runs ten more years, and the losing clan hunts the party.
    - titles: [The Pig War, 'One Sow, Two Banners', Casus Belly]
      shape: escort
      avoid: [library, lighthouse, mint, observatory, playhouse]
      opening: Upper and Nether Sallow have fought for nine years over a sow, the Duchess, and both armies have chased her here. She is cart-sized, and about to farrow. If she does so on neutral ground, the litter can be shared and the war ends. That means the boundary stone, at the far end.
      hook: An exhausted priest is holding two armies apart with an umbrella. Get that pig to the boundary stone before she farrows, he says, and there can be peace. He offers the church plate. The pig looks at you, and eats his hat.
      rule: The sow charges at the last food that she was shown, through anything in the way.
      rulings:
      - Any ration will do. Nothing else moves her.
      - She flattens barriers, traps and people [harm 2 dodge].
      - Neither army strikes at anyone who is touching her.
      tick: whenever an army gets to feed her
      solution:
      - The party meets the sow at <at door>, and scouts her road past both armies.
      - They soap the stew, and steal Gammon’s truffle.
      - They drive her to the stone, and round up the litter.
      showdown:
        begins: When the sow is led from <at door>, her pains begin, and both armies sound the charge.
        each-round: One attempt on her comes in each room. Nether Sallow rolls apples [harm 1 dodge], Upper Sallow attacks behind its stew, and Gammon swings his poleaxe.
        won: Get her to the boundary stone, at <at deep>. Unanswered, apples or stew lure her back a room. The third time is too late.
        lost: She farrows in one army’s camp, and the other burns it, pig and all. The war goes on.
        after: The litter bolts, and the peace needs every piglet. Each charges at food, as she does. Gather them from <at hub> and <at far>, where their father, a wild boar [threat 3], has decided to take an interest.
      pieces:
        sow:
          who: the Duchess
          at: door
          look: A spotted sow as big as a hay cart, and wider.
          text: She is eating a gate <spot>.
          wants: lunch
          manner: Is amiable, and searches pockets with her whole head.
          threat: {rank: 4, armour: 1}
        upper:
          who: Upper Sallow
          at: side
          look: Six farmers with flails, fanning a cauldron.
          text: They are cooking <spot>.
          wants: the pig in their camp
          manner: Lure the sow with stew, and beat anyone who leads her elsewhere.
          threat: {rank: 2, number: 6}
        nether:
          who: Nether Sallow
          at: hub
          look: Six women with pitchforks, behind a wall of apples.
          text: They lie in wait <spot>.
          wants: to stop Upper Sallow having her
          manner: Roll apples to draw her, and attack her escort. They would always rather fight Upper Sallow.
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
        text: The boundary stone stands <spot>. Both villages dragged it there, to mark one neutral yard.
        rumour: Neither village has ever claimed <where>.
      uses:
      - A string of onions and a fishing rod lie <nook>.
      - A locked iron cage stands <spot>, holding the war chest [worth 3] and somebody’s sandwiches.
      - A row of mantraps lies <spot> [harm 2 dodge], baited with buns.
      levers:
      - at: far
        text: A truffle as big as a fist lies in a basket <spot>. Shown it, the sow ignores apples.
        snag: It is Gammon’s, and his price is one stroke of the poleaxe at the sow.
        rumour: The pig keeps sniffing towards <where>.
      - at: side
        text: A bar of soap lies <nook>. Dropped in the cauldron, it puts her off Upper Sallow’s stew.
        snag: Upper Sallow’s washerwoman [threat 3] parts with it only for Nether Sallow’s banner.
        rumour: The army’s washing is done at <where>.
      secrets:
      - at: near
        text: A swineherd’s tally lies <nook>. The sow belongs to neither village, but to an orphan, Pip, who has starved for nine years.
        out: Thirteen piglets squeal, and the armies stop. Then a starved orphan, Pip, calls the sow, who knows her owner. Give Pip her pig, or only the odd piglet?
        when: after
        end: If Pip gets her pig, both villages unite against her. If she gets the odd piglet, she settles, and remembers.
        rumour: An old tally at <where> shows whose pig she really is.
      steps:
      - text: Upper Sallow carries its cauldron to the sow, and she turns towards it.
        move: {upper: sow}
      - text: Nether Sallow charges in, behind a rolling wave of apples [harm 1 dodge].
        move: {nether: sow}
      - text: The sow grows heavy, and slows to a walk. Gammon comes through the brawl with his poleaxe.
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
      opening: The Roes and the Vanes swore on a stone that every wrong between them would be repaid, and left it here for safe keeping. It has started paying a century’s arrears by itself. Old wounds are opening on children. Each family’s head has come to seize it, and aim it at the other.
      hook: A girl of six has an arrow wound, and no arrow. It was her great-grandfather who shot somebody, says her nurse. The oath stone is settling old scores, and by tonight it will reach the murders. Both families’ mothers have clubbed together to pay you.
      rule: Whatever one person does to another here is done back to them at once, by an unseen hand.
      rulings:
      - A blow wounds both, a bandage heals both, and a thief loses as much as he takes.
      - Traps, beasts and falling objects are not repaid.
      - Insults, kisses and pardons all come back too.
      tick: whenever one family harms the other
      solution:
      - The party gets past Hamish’s bear at <at near>, and Edith’s traps at <at hub>, without a blow.
      - They test what comes back, read the tally, and find the baby.
      - They answer the stone at <at deep>, then settle their own account.
      showdown:
        begins: When the party questions the stone, at <at deep>, both families rush in. It asks, “How is a debt ended, if it is not paid?”
        each-round: An old stab wound opens on whoever answers wrongly [harm 2 endure]. The bear attacks any stranger near Hamish.
        won: The answer is forgiveness. Get Hamish or Edith to forgive the other aloud. The pardon is done back to the speaker, and the account closes.
        lost: After three wrong answers it begins on the murders, and the girl of six dies first. Both families flee.
        after: One account is still open, which is the party’s. A double of each of them [threat 2] sets out from <at door>, to repay their meddling. Blows wound both. Lead the doubles into traps, or bandage each one, which settles it.
      pieces:
        roe:
          who: Hamish and the Roes
          at: near
          look: Five red-haired people, bleeding from nothing, with a bear on a chain.
          text: Old Hamish rants <spot>.
          wants: the stone, for the Roes
          manner: Never strike, but loose the bear on any friend of the Vanes. Hamish would do anything to be one up on Edith.
          threat: {rank: 2, number: 5}
          special: The bear is enormous [threat 4].
        vane:
          who: Edith and the Vanes
          at: hub
          look: Five dark, limping people, rigging a deadfall.
          text: Dame Edith Vane directs them <spot>.
          wants: to get there first
          manner: Lure strangers into traps, unless brought news of the Roes. Edith longs for a grandchild.
          threat: {rank: 2, number: 5, armour: 1}
          special: Their traps guard whichever room they are in [harm 2 dodge].
        stone:
          who: the oath stone
          at: deep
          look: A black stone as tall as a child, covered in notches. It ticks.
          text: It stands <spot>, in a ring of old blood.
          wants: the account closed
          manner: Recites each wrong before repaying it, and asks its riddle (see the showdown) of anyone who speaks to it.
          threat: {rank: 5}
          special: Whoever touches it gets an old wound [harm 1 endure].
      uses:
      - A healer’s satchel lies <nook>, with three dressings.
      - A heavy beam is propped <spot>. Nobody would be to blame if it fell [harm 2 dodge].
      - A pickpocket sits <spot>, naked and baffled. For a coat, he points out the Vanes’ traps.
      levers:
      - at: side
        text: The feud’s tally lies <nook>. Once, a Vane forgave a Roe one hen, and an entry vanished from both columns.
        snag: The Vanes have rigged a beam over it [harm 2 dodge].
        rumour: The score has always been kept at <where>.
      - at: far
        text: A Roe boy and a Vane girl hide <spot>, with their baby. Shown it, Hamish or Edith would forgive the other.
        snag: Its parents come only if Hamish and Edith each promise them safety.
        rumour: A baby has been heard at <where>, and both families deny it.
      secrets:
      - at: side
        text: A slate lies <nook>, recording the first debt, some seed corn. The stone has also repaid every kindness, and both farms live on that.
        out: The stone has a last question. Both farms live on its repaid kindnesses. From dawn, shall it repay nothing, or every new deed, good and ill?
        when: after
        end: If it repays nothing, both farms fail unless the families really help each other. Otherwise they prosper, in terrified politeness.
        rumour: The very first entry is at <where>, and it is not a wrong.
      steps:
      - text: The stone reaches the beatings, and everyone is bruised [harm 1 endure]. The Vanes go to lay traps at <at far>.
        move: {vane: far}
      - text: It reaches the barn burnings, and fires break out. The Roes drive their bear to <at hub>.
        move: {roe: hub}
      - text: It reaches the maimings [harm 2 endure]. Both families rush the stone, through anyone.
        move: {roe: stone, vane: stone}
      - text: It reaches the murders. There are thirty-one, and twenty-nine people left.
        move: {roe: gone, vane: gone}
      gate:
        text: A barn fire of sixty years ago is burning across this way [harm 2 endure].
        ways: Douse it, crawl under the smoke, or wait for its roof to fall.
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
      - If the arrears are cancelled, the mothers pay [worth 3], and the girl keeps her scar to show people.
      - If it finishes, it is two murders short, and remembers the party.
