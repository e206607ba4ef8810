frames:
  library:
    homes:
    - trouble: rat-court
      titles: [The Only Surviving Copies, Bound in Grey, The Court of Letters]
      shape: stop-the-foe
      centrepiece: Bindery
      opening: The library’s rats ate its rarest books, and rose up speaking. Each is now the only copy of what it swallowed. Librarian Severin has chained up ninety, and tonight he binds them in covers, which kills them. Their queen, Concordance, wants him overruled. His own regulations forbid him to harm readers or authors.
      hook: You came a long way to consult one book. It meets you on the step, grey and whiskered, and bows. “I ate it,” it says, “and will gladly recite. But the librarian is skinning my family tonight, to get his books back. Stop him, and we will answer anything.”
      rule: Whoever eats a page here gains the skill that it teaches, from fencing to Law, and talks in its style. The next page eaten replaces it.
      rulings:
      - A turn’s search finds a page on any ordinary skill. Eating it takes a round.
      - The skill makes one attempt succeed, and is then digested. Poetry and sermons merely stun for a round.
      tick: if Severin sees anyone tear a page
      solution:
      - Concordance, at <at near>, briefs the party on the regulations, and on which pages to eat.
      - They prepare the rats’ case among the stacks, stalked by the cats from <at hub>.
      - They plead it at <at deep>, aloud, before a librarian who strangles people for talking.
      showdown:
        begins: When anyone raises a voice before Severin, he lays down his rat and says “Shh.” Any cats left arrive two rounds later.
        each-round: A chain strangles whoever is loudest, and Severin slashes at anyone close. The cats pounce on the party’s rat, or whoever holds her.
        won: The oath or the poem takes three rounds, unshushed. Somebody else must be louder throughout. If Severin is beaten instead, take his key.
        lost: The fallen are chained up under Miscellaneous, and Severin warms his glue.
      pieces:
        severin:
          who: Librarian Severin
          at: deep
          look: A long, dusty man with a paring knife. Chains stir round his feet.
          text: He stands <spot>, measuring a rat for its cover.
          wants: the collection restored
          manner: Warns intruders once, then attacks. He yields only to proof that rats are readers or authors, once he has heard it all.
          threat: {rank: 4, armour: 1}
          special: A chain strangles whomever he shushes [harm 3 dodge].
        captives:
          who: the chained rats
          at: deep
          look: Ninety rats on tiny chains, hoarsely reciting.
          text: They are arranged by subject.
          wants: to stay in print
          manner: Cannot leave without the key on Severin’s neck. They shout advice, much of it about geometry.
          threat: {rank: 0, number: 90}
        cats:
          who: the library cats
          at: hub
          look: Three cats as big as wolfhounds, one of them standing like a fencer.
          text: They lounge <spot>, among the shreds of a manual of arms.
          wants: rats, or whoever smells of them
          manner: Attack anyone who has been near a rat. They swallow any page wrapped round food, with the usual effect.
          threat: {rank: 3, number: 3}
          special: The first blow aimed at each is expertly parried.
        concordance:
          who: Queen Concordance
          at: near
          look: A stout rat in a thimble, with a filed chain round her neck.
          text: She holds court <spot>, on a footstool.
          wants: her people unchained
          manner: Explains the regulations, with references, and knows of the register and the poet. She will ride in a pocket.
          threat: {rank: 0}
      uses:
      - A page of The Compleat Burglar lies <nook>. Its eater can open any lock, but must then steal something.
      - A leaf from a bestiary lies <nook>, headed The Bear. Its eater is a bear [threat 3] for one fight.
      - A sandwich sits <spot>, lined with a page of On Falling Downstairs. Its eater does [harm 2 dodge].
      levers:
      - at: side
        text: The register of readers lies <nook>. If Concordance signs for her nation, in Severin’s sight, every rat is a reader.
        snag: Readers swear never to eat a book, which leaves her children speechless. Persuade her, or reword the oath with Law.
        rumour: The porter has been at <where>, ruling very narrow lines in a book.
      - at: far
        text: Doggerel, a young rat, sits <spot>, composing a poem of her own. If Severin hears all twelve lines, he must admit that rats are authors.
        snag: She is too shy to recite, and he shushes her at line three. Feed her some Oratory; gag or distract him.
        rumour: Verses that are in no catalogue have been overheard near <where>.
      secrets:
      - at: side
        text: An old rat, Physic, lies dying <spot>. He ate the only cure for cholera, too long to dictate. Binding would save the text; he wants to die free.
        out: Before he yields or falls, Severin begs for one rat, Physic, who is dying at <at side> with the only cure for cholera inside him. Concordance has promised that none shall be bound.
        end: If Physic is bound, a city is spared next summer, and no rat speaks to the party again. If not, he dies on the roof, looking at stars.
        rumour: A doctor keeps going to <where> with a notebook, and leaving in tears.
      steps:
      - text: The cats go hunting for Concordance. If they catch her alone, her screams quote chapter and verse.
        move: {cats: concordance}
      - text: The cats carry Concordance to Severin, if they have her, and go to watch the way out. A smell of glue spreads.
        move: {cats: door, concordance: deep}
      - text: Severin reports the party overdue. Loose chains come through the library and seize them by the throat [harm 2 dodge].
      - text: A love poem stops one word short of its rhyme. Severin has bound the last rat, and every page is blank.
        move: {captives: gone}
      gate:
        text: Severin has set this way with two hundred rat traps, and one meant for bears [harm 3 dodge].
        ways: Eat a page on trapping or tightrope walking, roll a globe through first, or climb along the shelves.
      wandering:
      - Two ratcatchers [threat 2], paid by the volume, insist on searching your clothes with ferrets.
      - A rat who ate The Art of War [threat 3] ambushes you from higher ground, mistaking you for staff.
      - A fugitive cookery book begs to hide in your hat, and whispers about sauces at bad moments.
      errands:
      - goal: the founder’s will
        lead: Paw prints go in, and come out walking like a lawyer.
        text: A rat who ate the founder’s will is treed <spot> by an owl [threat 3]. He can recite the clause that lets any three visitors dismiss the librarian, which stops the chains obeying Severin.
      - goal: the spare chain key
        lead: A smith’s delivery note is nailed up beside it.
        text: A key to all the tiny chains lies <nook>, as bait in a spring trap [harm 2 dodge]. The rats would pass it along and free themselves in a turn, if Severin were kept talking.
      ends:
      - If the rats go free, they answer any three questions, and lend the party a treasure map [worth 3], who likes cheese.
      - If they are bound, Severin has ninety small grey notebooks, and the library is very quiet.
    - trouble: inquest
      titles: [Drowned at His Desk, Left Open, The Countess Is Out]
      shape: whodunnit
      centrepiece: Great Tangle
      opening: The chains keep the books’ contents in. Eleven years ago a novel slipped its chain and fell open, and its murderess stepped out. She is now Vashti, the kindly deputy librarian. Doctor Hakim recognised her, so she opened a sea voyage over him. She blames the party. Shutting the novel would put her back.
      hook: Doctor Hakim has been found drowned in the library, at a perfectly dry desk. You came in out of the rain, and are the only wet people anyone has seen. The proctors have taken your names, and will hang you at closing time unless you can show them who did it.
      rule: An unchained book, when opened, lets out whatever is on the page. Shutting the book puts it back, however far it has gone.
      rulings:
      - Finding a book on any subject and filing its chain takes a turn.
      - Out comes one creature, object or roomful of weather [harm 2 dodge]. It obeys nobody.
      tick: if the party accuses the wrong person
      solution:
      - The party examines Hakim, at <at door>, and questions staff and scholars. Vashti, at <at near>, is a great help.
      - They search the shelves for proofs, while somebody keeps leaving books open near them.
      - They accuse Vashti before the proctors, or race her to her own novel.
      showdown:
        begins: When she is accused, or anyone climbs for her novel, Vashti arrives with an armful of unchained books. She calls her tiger.
        each-round: She opens one book, letting out a siege, a gale or a fire [harm 2 dodge]. The tiger, from the second round, mauls her chief accuser.
        won: Show the proctors two proofs, a round each, and then pin her arms. Or climb for three rounds, and shut the novel.
        lost: She shuts her books, tidies her hair, and blames the party for the mess.
      pieces:
        vashti:
          who: Vashti
          at: near
          look: A charming grey-eyed lady, with one violet glove and a tea tray.
          text: She is <spot>, being a comfort to everyone.
          wants: never to reach her last chapter
          manner: Hints that Orsolya did it. Shown any proof, she offers poisoned tea [harm 3 endure], then draws a hatpin.
          threat: {rank: 3}
          special: If killed, she steps out of the novel again a turn later.
        orsolya:
          who: Professor Orsolya
          at: side
          look: A red-eyed scholar, with ink on her fists.
          text: She sits <spot>, tearing up a savage review of Hakim.
          wants: her enemy back
          manner: Rude and innocent. She explains unchained books, and says that Hakim had taken to staring at the staff.
          threat: {rank: 1}
        teodor:
          who: Teodor
          at: far
          look: A shelving boy of twelve, in old-fashioned shoes.
          text: He is hiding <spot>, and has been sick.
          wants: to be thirteen
          manner: Saw Vashti carry off a book of voyages. If promised protection, he says so, and that the novel is at <at deep>.
          threat: {rank: 0}
        proctors:
          who: the proctors
          at: hub
          look: Four large men in gowns, one of them carrying a rope.
          text: They have set up a court <spot>.
          wants: a culprit by closing time
          manner: Let suspects ask questions, but fight any who flee or head for <at deep>, which Vashti has declared unsafe.
          threat: {rank: 2, number: 4, armour: 1}
        tiger:
          who: the tiger
          at: deep
          look: A tiger in a violet collar, its stripes made of fine print.
          text: It lies <spot>, where Vashti told it to.
          wants: nobody to touch the novel
          manner: Came out of the novel with her. It attacks all comers, but will chase any animal let out of a book.
          threat: {rank: 4}
      uses:
      - A loose Treatise on Ladders lies <nook>. Its frontispiece is thirty feet long, and quite sound.
      - An unchained Life of a Goat lies <nook>. The goat [threat 1] butts the nearest person, and eats evidence.
      - A loose book of Great Fires is balanced <spot>. It falls open if anyone runs past [harm 2 dodge].
      things:
      - at: door
        proof: yes
        text: Hakim is laid out <spot>, full of seawater. His fist holds a request slip for The Violet Countess, a novel. He has added, “She works here!”
      - at: side
        proof: yes
        text: A damp book of voyages is hidden <nook>. A violet glove is caught in its filed chain. Opened, it lets out a wave [harm 2 endure].
        rumour: There is a smell of low tide at <where>.
      - at: far
        proof: yes
        text: The torn-out frontispiece of The Violet Countess lies <nook>. It shows Vashti to the life, poisoning a duke, with a tiger at her feet.
        rumour: The shelving boy saved a picture from the stove, and took it to <where>.
      levers:
      - at: hub
        text: The proctors will hear a case here. Given two proofs, they clear the party, and chain Vashti up for good.
        snag: She must be present, and comes with books to open. Snatch them, or shut each one fast.
        rumour: The proctors at <where> would rather hang the right person, if it is no more trouble.
      - at: deep
        text: Vashti’s novel, The Violet Countess, lies open high among the knotted chains. Shutting it puts back Vashti and the tiger, which convinces the proctors.
        snag: It hangs twenty feet above the floor. Climb, hit it with something, or let a gale out of another book.
        rumour: The deputy takes a whole leg of mutton to <where> every day.
      secrets:
      - at: near
        text: The staff book lies <nook>. Teodor has been twelve for eleven years. He is the page boy from Vashti’s novel, who is strangled in chapter nine.
        out: Before any verdict or shutting, Teodor or Vashti blurts out that he comes from the novel too, and dies in it. Leave it open, and she stays in the world as well.
        end: If the novel is shut, Teodor can be visited in chapters one to eight. If not, Vashti is soon on excellent terms with her gaoler.
        rumour: The staff book at <where> has the same mistake in it every year.
      steps:
      - text: Vashti takes Orsolya a cup of tea. Unless stopped, the professor is found speechless and turning blue.
        move: {vashti: orsolya}
      - text: Vashti drops an open book of northern travels near the party, and slips off to her tiger. Three wolves [threat 2] come out.
        move: {vashti: deep}
      - text: Vashti sends the tiger after Teodor. The party hears shelves going over, and a boy calling for them.
        move: {tiger: teodor}
      - text: The library closes. The proctors bar the way out and come to hang the party, and Vashti is made Librarian.
        move: {proctors: door}
      gate:
        text: A book on volcanoes lies open and unchained, halfway along. Lava fills the passage [harm 3 dodge].
        ways: Flip it shut with a pole or arrow, open a book on glaciers, or cross the shelf tops.
      wandering:
      - A knight [threat 3 armour 2] challenges you all. His romance lies open on the floor behind him.
      - Three of Hakim’s students [threat 1] have heard that you did it, and have brought rulers.
      - A child runs by with a loose book about bees, flapping it open and shut [harm 1 dodge].
      errands:
      - goal: the sequel
        lead: A label says that unsuitable fiction has been moved through here.
        text: The Countess Unmasked lies <nook>, chained under a toppling stack [harm 2 dodge]. Opened loose, it lets out her detective, who is insufferable and counts as one proof.
      - goal: Hakim’s diary
        lead: His hat and umbrella have been left beside it.
        text: Hakim’s unchained diary lies <nook>, watched by Vashti’s cobra [threat 2]. Opened at yesterday, it lets out Hakim, alive and suspicious. His evidence counts as one proof, and Orsolya would like to keep him.
      ends:
      - If Vashti is exposed, the proctors apologise, and give the party her back pay [worth 3].
      - If she is not, the library has a run of sad accidents among its trustees.
