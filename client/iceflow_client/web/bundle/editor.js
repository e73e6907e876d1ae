import{B as ye,J as ge,K as we,N as I,O as ke,P as ve,Q as L,S as _e,T as Se,Ta as q,Ua as Ie,Ya as Re,Yb as Me,Za as Ae,ab as oe,d as u,da as Te,e as S,f as _,fa as xe,g as j,i as R,ia as Z,j as K,ja as Ce,ka as ee,la as Oe,m as me,ma as Ee,na as N,oa as B,q as P,qb as Ne,r as G,rb as Be,s as he,sa as je,sb as Fe,u as a,vb as De,w as A,wa as te,x as $e,z as be}from"./page.js?{edition}";var Ke={"editor.title":"Board editor","editor.welcome":"Paint the board in your own box, or invent a strait. You can play it at once, and this browser keeps your work.","editor.blank":"A blank board","editor.open":"Open a file","editor.surprise":"Surprise me","editor.seed":"Its number, if you have one","editor.copy":"Or start from one of these","editor.surprised":"This is surprise number {seed}.","editor.another":"Another surprise","editor.unopened":"{file} cannot be opened as a board.","editor.unreadable":"This device could not read {file}.","editor.opened":"{file} has {count} faults. Whatever could not be read has been left out or filled in.","editor.opened.one":"{file} has a fault. Whatever could not be read has been left out or filled in.","editor.new":"New","editor.new.title":"Start another board","editor.new.safe":"Undo brings back the board that you are working on.","editor.undo":"Undo","editor.redo":"Redo","editor.name":"Name","editor.tab":"Part of the board","editor.tab.map":"Map","editor.tab.floes":"Floes","editor.tab.cards":"Cards","editor.tab.faulty":"has a fault","editor.tool":"What to paint","editor.tool.current":"Current","editor.tool.fork":"Fork","editor.tool.source":"Source","editor.tool.island":"Island","editor.tool.camp":"Camp","editor.tool.station":"Station","editor.tool.erase":"Erase","editor.hint.current":"Choose a direction and its arrows, then tap a column of the sea to make all of it flow that way.","editor.hint.fork":"Tap a hex to add the chosen arrows to it. If it has just those arrows that way, they come off.","editor.hint.source":"Tap the hex of a column where its new floes come in.","editor.hint.island":"Tap the sea to raise an island, and tap it again to sink it. You can name it below the map.","editor.hint.camp":"Tap the left shore to pitch a camp, where explorers finish. Tap again to take it away.","editor.hint.station":"Tap the right shore to build a station, where explorers start. Tap again to take it away.","editor.hint.erase":"Tap a fork, an island, a camp or a station to take it away.","editor.hint.floes":"Tap a floe's side to make it jagged, and again to make it smooth. Floes turn in play, so it does not matter which side is up.","editor.hint.cards":"A card is drawn with each new floe. Its items go on that floe, or on an island.","editor.side":"Direction","editor.arrows":"Arrows","editor.map.keys":"The map. The arrow keys move, Enter paints, and N goes to the next fault.","editor.columns":"Columns","editor.rows":"Rows","editor.island":"Island {hex}","editor.fewer":"{label}: one fewer","editor.more":"{label}: one more","editor.floes.count":"Floes in all","editor.setup":"Set out at the start","editor.jagged":"Jagged on the {side} side","editor.cards.count":"Cards in all","editor.stock.rope":"Ropes in the box","editor.stock.fish":"Fish in the box","editor.stock.bear":"Bears in the box","editor.item.rope":"Ropes","editor.item.fish":"Fish","editor.item.bear":"Bears","editor.card.place":"Where its items go","editor.card.floe":"On the floe","editor.card.island":"On island {hex}","editor.state":"The check, and what to do with the board","editor.checking":"Checking the board…","editor.faults":"There are {count} things to mend before it can be played.","editor.faults.one":"There is one thing to mend before it can be played.","editor.sound.2":"It is ready for 2 players. More stations would make room for more.","editor.sound.3":"It is ready for 2 or 3 players. One more station would make room for 4.","editor.sound.4":"It is ready for 2 to 4 players.","editor.play":"Play a bot","editor.gather":"Play friends","editor.try":"Try it","editor.save":"Save file","editor.trying":"Two bots are playing a few games on it…","editor.between_sentences":" ","editor.kept":"Kept on this server","editor.kept.why":"A kept board is offered at every table, and is in the server's copies.","editor.kept.as":"This board is kept, and is offered as “{title}”.","editor.keep":"Keep it on this server","editor.keep.both":"Keep it beside its namesake","editor.replace":"Replace “{title}”","editor.replace.sure":"Replace “{title}” with this board? Its games keep the old one.","editor.remove":"Take off","editor.remove.sure":"Take “{title}” off this server? Its games keep it.","trial.all":"Two bots played {count} games, and each ended in a win. They took from {least} to {most} rounds, usually about {median}.","trial.some":"Two bots played {games} games, and {count} of them ended in a win.","trial.won":"Rounds until a win: {rounds}.","trial.drawn":"Rounds until a draw, with nobody across: {rounds}.","trial.stopped":"Rounds played when the time for a game ran out: {rounds}.","trial.short":"That is a quick game. A wider sea or more jagged floes would make it longer.","trial.good":"That is a good length for a game.","trial.long":"That is a long game. A narrower sea or more floes at the start would make it shorter.","trial.stuck":"The crossing may be too hard. Try a narrower sea, more floes, or more ropes and fish on the cards.","fault.line":"{subject}: {problem}","fault.detail":"{subject} ({item})","fault.of.name":"Name","fault.of.columns":"Columns","fault.of.rows":"Rows","fault.of.camps":"Camps","fault.of.stations":"Stations","fault.of.islands":"Islands","fault.of.lanes":"Currents","fault.of.forks":"Forks","fault.of.floes":"Floes","fault.of.cards":"Cards","fault.of.stock":"Ropes, fish and bears in the box","fault.of.setup_floes":"Floes set out at the start","fault.in.islands":"Island {entry}","fault.in.lanes":"Column {entry}","fault.in.forks":"Hex {entry}","fault.in.floes":"Floe {entry}","fault.in.cards":"Card {entry}","fault.in.stock":"{entry} in the box","fault.missing":"the file leaves out something that is needed here.","fault.be_object":"the file has {value} where it needs an object, in { }.","fault.be_list":"the file has {value} where it needs a list, in [ ].","fault.be_number":"{value} must be a whole number from {least} to {most}.","fault.be_number.floes":"there are {value}, and there must be from {least} to {most}.","fault.be_number.cards":"there are {value}, and there must be from {least} to {most}.","fault.be_text":"its name must be text of at most {most} characters, with no control character.","fault.be_text.name":"give the board a name of {least} to {most} ordinary characters.","fault.be_letters":"{value} must be {least} to {most} letters in order from A, as in ABCDE.","fault.be_given_once":"{value} is given twice.","fault.be_numbered":"{value} must be a number from 1 to {most}.","fault.be_on_shore":"{value} is not on their shore, which runs from {first} to {last}.","fault.be_between_shores":"{value} is not between the shores, from {first} to {last}.","fault.be_sea":"{value} is not in the sea.","fault.be_sea_column":"{value} is not one of the sea's columns, from {first} to {last}.","fault.be_in_lane":"its source is at {value}, and must be in the sea of column {column}.","fault.be_side":"{value} is not one of the sides, which are {sides}.","fault.be_item":"{value} is not rope, fish or bear.","fault.be_island":"there is no island at {value}.","fault.have_lane":"it has no source and no arrows.","fault.have_places":"there must be at least {least}.","fault.have_sides":"it needs arrows in {least} to {most} directions.","fault.have_no_bear":"an island's card cannot have a bear.","fault.have_floe_card":"at least one must go on the new floe, and not on an island.","fault.fit_setup":"{value} must be from 0 to {most}, since there are {floes} floes and {hexes} hexes for them.","fault.empty":"The file is empty.","fault.not_json":"It is not JSON, from line {line}, column {column}.","fault.not_text":"It is not text in UTF-8 or UTF-16. It is another kind of file, or in another encoding.","fault.foreign":"It does not hold one JSON object of a size that can be read.","fault.key_twice":"The key {key} is given twice in one object.","fault.too_large":"A board has {most} KiB at most.","fault.too_deep":"A board is nested {most} levels deep at most.","fault.not_finite":"NaN and Infinity are not numbers in JSON.","refusal.too_many_boards":"A server keeps {limit} boards at most. Take one off first.","refusal.built_in_board":"That board comes with the game, so every server has it already.","surprise.name":"{first} {second}","surprise.Aurora":"Aurora","surprise.Twilight":"Twilight","surprise.Whaler's":"Whaler's","surprise.Midnight":"Midnight","surprise.Racing":"Racing","surprise.Whirling":"Whirling","surprise.Rushing":"Rushing","surprise.Shattered":"Shattered","surprise.Splinter":"Splinter","surprise.Sawtooth":"Sawtooth","surprise.Bear":"Bear","surprise.Growling":"Growling","surprise.Pawprint":"Pawprint","surprise.Herring":"Herring","surprise.Otter":"Otter","surprise.Thawing":"Thawing","surprise.Skerry":"Skerry","surprise.Puffin":"Puffin","surprise.Castaway":"Castaway","surprise.Frozen":"Frozen","surprise.Grinding":"Grinding","surprise.Winter":"Winter","surprise.Sound":"Sound","surprise.Strait":"Strait","surprise.Passage":"Passage","surprise.Channel":"Channel","surprise.Reach":"Reach","surprise.Gap":"Gap","surprise.Auk Rock":"Auk Rock","surprise.Seal Rock":"Seal Rock","surprise.Tern Isle":"Tern Isle","surprise.Gull Rock":"Gull Rock","surprise.Fox Isle":"Fox Isle","surprise.Eider Isle":"Eider Isle"};var Pe={"editor.title":"遊戲板編輯器","editor.welcome":"把你盒子裡的遊戲板畫進來，或自創一道海峽。畫好馬上就能玩，這個瀏覽器也會保留你的進度。","editor.blank":"空白遊戲板","editor.open":"開啟檔案","editor.surprise":"給我驚喜","editor.seed":"驚喜的編號（可不填）","editor.copy":"或從這些開始修改","editor.surprised":"這是第 {seed} 號驚喜。","editor.another":"再來一個","editor.unopened":"無法把 {file} 當作遊戲板開啟。","editor.unreadable":"這台裝置無法讀取 {file}。","editor.opened":"{file} 有 {count} 個問題。無法讀取的部分已略過或補上。","editor.opened.one":"{file} 有一個問題。無法讀取的部分已略過或補上。","editor.new":"新增","editor.new.title":"開始另一張遊戲板","editor.new.safe":"按「復原」可以回到目前這張遊戲板。","editor.undo":"復原","editor.redo":"重做","editor.name":"名稱","editor.tab":"遊戲板的部分","editor.tab.map":"地圖","editor.tab.floes":"浮冰","editor.tab.cards":"卡牌","editor.tab.faulty":"有問題","editor.tool":"要畫什麼","editor.tool.current":"洋流","editor.tool.fork":"分岔","editor.tool.source":"源頭","editor.tool.island":"島嶼","editor.tool.camp":"營地","editor.tool.station":"駐地","editor.tool.erase":"清除","editor.hint.current":"選好方向和箭頭數，再點海上的任一欄，整欄就會朝那個方向流。","editor.hint.fork":"點一格，把選好的箭頭加上去。如果那個方向已經是同樣的箭頭，就會移除。","editor.hint.source":"點一格，該欄的新浮冰會從這裡進場。","editor.hint.island":"點海面放上島嶼，再點一次就移除。可以在地圖下方為它命名。","editor.hint.camp":"點左岸放上營地，也就是探險員的終點。再點一次就移除。","editor.hint.station":"點右岸放上駐地，也就是探險員的起點。再點一次就移除。","editor.hint.erase":"點分岔、島嶼、營地或駐地，就能移除它。","editor.hint.floes":"點浮冰的邊就會出現裂縫，再點一次恢復平整。浮冰在遊戲中可以旋轉，所以哪一邊朝上都可以。","editor.hint.cards":"每抽一塊新浮冰就會抽一張卡牌。卡上的東西會放在那塊浮冰或某座島上。","editor.side":"方向","editor.arrows":"箭頭數","editor.map.keys":"地圖。用方向鍵移動，按 Enter 繪製，按 N 跳到下一個問題。","editor.columns":"欄數","editor.rows":"列數","editor.island":"{hex} 島","editor.fewer":"{label}：減一","editor.more":"{label}：加一","editor.floes.count":"浮冰總數","editor.setup":"開局時擺出","editor.jagged":"{side}邊有裂縫","editor.cards.count":"卡牌總數","editor.stock.rope":"繩索總數","editor.stock.fish":"魚的總數","editor.stock.bear":"北極熊總數","editor.item.rope":"繩索","editor.item.fish":"魚","editor.item.bear":"北極熊","editor.card.place":"東西放在哪裡","editor.card.floe":"放在浮冰上","editor.card.island":"放在 {hex} 島上","editor.state":"檢查結果與遊戲板的用法","editor.checking":"正在檢查遊戲板……","editor.faults":"還有 {count} 個地方要修正才能玩。","editor.faults.one":"還有一個地方要修正才能玩。","editor.sound.2":"可以供 2 人遊玩了。增加駐地就能容納更多人。","editor.sound.3":"可以供 2 至 3 人遊玩了。再加一個駐地就能容納 4 人。","editor.sound.4":"可以供 2 至 4 人遊玩了。","editor.play":"和電腦玩","editor.gather":"和朋友玩","editor.try":"試玩看看","editor.save":"儲存檔案","editor.trying":"兩個電腦玩家正在試玩幾局……","editor.between_sentences":"","editor.kept":"保存在這台伺服器","editor.kept.why":"保存的遊戲板每一桌都能選用，也會包含在伺服器的備份裡。","editor.kept.as":"這張遊戲板已保存，名稱是「{title}」。","editor.keep":"保存到這台伺服器","editor.keep.both":"和同名的那張一起保存","editor.replace":"取代「{title}」","editor.replace.sure":"要用這張遊戲板取代「{title}」嗎？已有的對局仍會使用舊的那張。","editor.remove":"移除","editor.remove.sure":"要從伺服器移除「{title}」嗎？已有的對局不受影響。","trial.all":"兩個電腦玩家玩了 {count} 局，每一局都分出了勝負。各局花了 {least} 到 {most} 輪，通常約 {median} 輪。","trial.some":"兩個電腦玩家玩了 {games} 局，其中 {count} 局分出了勝負。","trial.won":"分出勝負所花的輪數：{rounds}。","trial.drawn":"沒有人完成渡海而和局時的輪數：{rounds}。","trial.stopped":"單局試玩時間用完時已進行的輪數：{rounds}。","trial.short":"這樣的對局偏短。把海面加寬或增加裂縫，對局就會變長。","trial.good":"這樣的對局長度剛剛好。","trial.long":"這樣的對局偏長。把海面縮窄或在開局時多擺些浮冰，對局就會變短。","trial.stuck":"這道海峽可能太難渡過。試試縮窄海面、增加浮冰，或在卡牌上多放些繩索和魚。","fault.line":"{subject}：{problem}","fault.detail":"{subject}（{item}）","fault.of.name":"名稱","fault.of.columns":"欄","fault.of.rows":"列數","fault.of.camps":"營地","fault.of.stations":"駐地","fault.of.islands":"島嶼","fault.of.lanes":"洋流","fault.of.forks":"分岔","fault.of.floes":"浮冰","fault.of.cards":"卡牌","fault.of.stock":"繩索、魚和北極熊的總數","fault.of.setup_floes":"開局時擺出的浮冰","fault.in.islands":"{entry} 島","fault.in.lanes":"{entry} 欄","fault.in.forks":"{entry} 格","fault.in.floes":"浮冰 {entry}","fault.in.cards":"卡牌 {entry}","fault.in.stock":"{entry}的總數","fault.missing":"檔案在這裡少了必要的內容。","fault.be_object":"檔案裡寫的是 {value}，但這裡需要以 { } 括住的物件。","fault.be_list":"檔案裡寫的是 {value}，但這裡需要以 [ ] 括住的清單。","fault.be_number":"{value} 必須改成 {least} 到 {most} 的整數。","fault.be_number.floes":"現在有 {value} 塊，必須是 {least} 到 {most} 塊。","fault.be_number.cards":"現在有 {value} 張，必須是 {least} 到 {most} 張。","fault.be_text":"名稱必須是最多 {most} 個字的文字，而且不能有控制字元。","fault.be_text.name":"請用 {least} 到 {most} 個一般字元為遊戲板命名。","fault.be_letters":"{value} 必須是從 A 開始依序排列的 {least} 到 {most} 個字母，例如 ABCDE。","fault.be_given_once":"{value} 重複了。","fault.be_numbered":"{value} 必須是 1 到 {most} 的編號。","fault.be_on_shore":"{value} 不在所屬的岸上，那一岸是從 {first} 到 {last}。","fault.be_between_shores":"{value} 不在兩岸之間（{first} 到 {last}）。","fault.be_sea":"{value} 不在海上。","fault.be_sea_column":"{value} 不是海上的欄（{first} 到 {last}）。","fault.be_in_lane":"源頭在 {value}，但它必須在 {column} 欄的海面上。","fault.be_side":"{value} 不是有效的方向，方向只有 {sides}。","fault.be_item":"{value} 不是 rope、fish 或 bear。","fault.be_island":"{value} 沒有島嶼。","fault.have_lane":"缺少源頭和箭頭。","fault.have_places":"至少要有 {least} 個。","fault.have_sides":"必須有 {least} 到 {most} 個方向的箭頭。","fault.have_no_bear":"島嶼的卡牌上不能有北極熊。","fault.have_floe_card":"至少要有一張是放在新浮冰上，而不是放在島上。","fault.fit_setup":"{value} 必須改成 0 到 {most}，因為只有 {floes} 塊浮冰和 {hexes} 個可擺放的格子。","fault.empty":"檔案是空的。","fault.not_json":"從第 {line} 行第 {column} 欄起不是有效的 JSON。","fault.not_text":"它不是 UTF-8 或 UTF-16 文字，可能是別種檔案或用了別的編碼。","fault.foreign":"它的內容不是單一個可讀取的 JSON 物件。","fault.key_twice":"同一個物件裡重複出現了 {key} 這個鍵。","fault.too_large":"遊戲板最大只能有 {most} KiB。","fault.too_deep":"遊戲板最多只能有 {most} 層巢狀結構。","fault.not_finite":"NaN 和 Infinity 在 JSON 裡不是數字。","refusal.too_many_boards":"一台伺服器最多保存 {limit} 張遊戲板，請先移除一張。","refusal.built_in_board":"這張遊戲板是遊戲內建的，每台伺服器都已經有了。","surprise.name":"{first}{second}","surprise.Aurora":"極光","surprise.Twilight":"暮光","surprise.Whaler's":"捕鯨人","surprise.Midnight":"午夜","surprise.Racing":"急流","surprise.Whirling":"漩渦","surprise.Rushing":"奔流","surprise.Shattered":"碎冰","surprise.Splinter":"裂冰","surprise.Sawtooth":"鋸齒","surprise.Bear":"白熊","surprise.Growling":"熊吼","surprise.Pawprint":"熊掌","surprise.Herring":"鯡魚","surprise.Otter":"海獺","surprise.Thawing":"融冰","surprise.Skerry":"礁岩","surprise.Puffin":"海鸚","surprise.Castaway":"漂流者","surprise.Frozen":"冰封","surprise.Grinding":"擠冰","surprise.Winter":"寒冬","surprise.Sound":"海灣","surprise.Strait":"海峽","surprise.Passage":"航道","surprise.Channel":"水道","surprise.Reach":"海域","surprise.Gap":"海口","surprise.Auk Rock":"海雀岩","surprise.Seal Rock":"海豹岩","surprise.Tern Isle":"燕鷗島","surprise.Gull Rock":"海鷗岩","surprise.Fox Isle":"白狐島","surprise.Eider Isle":"絨鴨島"};var ft="ABCDEFGHIJKLMNOPQRSTUVWXYZ",F=e=>Number(e.slice(1)),re=(e={},t)=>Object.fromEntries(Object.entries(e).filter(([r])=>t(r))),Ue=(e,t)=>re(e,r=>r!==t),pt=(e,t)=>Object.keys({...e,...t}).every(r=>e[r]===t[r]);function We(e,t,{tool:r,side:o,count:i},l){var n,h,f,y,k;let[p,m]=[t[0],mt(e,t)],s=e.lanes[p],d=g=>s?{...e,lanes:{...e.lanes,[p]:{...s,...g}}}:e,b=g=>e[g].includes(t)?m:{...m,[g]:[...e[g],t].sort((c,$)=>F(c)-F($))};switch(r){case"current":{let g=[`${p}1`,`${p}${e.rows}`],[c,$]=o.startsWith("S")?g:g.reverse(),w=(s==null?void 0:s.source)===$?c:s==null?void 0:s.source;return d({arrows:{[o]:i},source:w})}case"fork":{let g=(f=(h=(n=e.forks)==null?void 0:n[t])!=null?h:s==null?void 0:s.arrows)!=null?f:{},c=g[o]===i?Ue(g,o):{...g,[o]:i};return pt(c,(y=s==null?void 0:s.arrows)!=null?y:{})?m:{...m,forks:{...e.forks,[t]:c}}}case"source":return d({source:t});case"island":return t in((k=e.islands)!=null?k:{})?m:{...m,islands:{...e.islands,[t]:l}};case"camp":return b("camps");case"station":return b("stations");default:return m}}var mt=(e,t)=>Ge(e,r=>r!==t),Ge=(e,t)=>({...e,camps:e.camps.filter(t),stations:e.stations.filter(t),...e.islands&&{islands:re(e.islands,t)},...e.forks&&{forks:re(e.forks,t)}});function se(e,t,r){let o=ft.slice(0,t),[i,l]=[e.columns.slice(-1),o.slice(-1)],p=[...o.slice(1,-1)].map(n=>{var y;let h=(y=e.lanes[n])!=null?y:{source:`${n}${r}`,arrows:{N:1}},f=F(h.source)>=Math.min(e.rows,r);return[n,f?{...h,source:`${n}${r}`}:h]}),m=l===i?o:o.slice(0,-1),s=e.stations.filter(n=>n[0]===i&&F(n)<=r),d=Ge(e,n=>m.includes(n[0])&&F(n)<=r),b=[...d.stations.filter(n=>n[0]!==i),...s.map(n=>`${l}${F(n)}`)];return{...d,columns:o,rows:r,stations:b,lanes:Object.fromEntries(p)}}var J=(e,t,r)=>Object.fromEntries(Array.from({length:t},(o,i)=>{var l;return[i+1,(l=e[i+1])!=null?l:r]})),ae=(e,t,r)=>({...e,cards:{...e.cards,[t]:r(e.cards[t])}}),Le=(e,t,r)=>r?{...e,[t]:r}:Ue(e,t);function qe({name:e,columns:t,rows:r,camps:o,stations:i,islands:l={},...p}){let m={};return[...t].forEach((s,d)=>{var f,y;let b=p.lanes[s],[n,h]=d?[i,"station"]:[o,"camp"];for(let k=0;k<r;k++){let g=`${s}${k+1}`,c={x:d*1.5,y:(k+d%2/2)*Math.sqrt(3)};if(!b)m[g]={...c,kind:n.includes(g)?h:"cliff"};else if(g in l)m[g]={...c,kind:"island",label:l[g]};else{let $=(y=(f=p.forks)==null?void 0:f[g])!=null?y:b.arrows;m[g]={...c,kind:"sea",currents:$,source:b.source===g}}}}),{name:e,hexes:m,floes:p.floes,cards:{},rucksack_size:0}}var ht={floes:"floes",setup_floes:"floes",cards:"cards",stock:"cards"},z=e=>e.map((t,r)=>({path:[],...t,number:r+1})),H=({path:[e]})=>{var t;return e&&e!=="name"?(t=ht[e])!=null?t:"map":void 0},x=(e,...t)=>e.filter(r=>t.every((o,i)=>r.path[i]===o));function V({code:e,args:t,path:r,message:o}){var k;let[i,l]=r,p=((k=t.value)!=null?k:"").replace(/^"(.+)"$/,"$1"),m={name:e==="be_text",floes:!l,cards:!l}[i]?`.${i}`:"",s=[`${e}${m}`,e].find(g=>A("fault",g)!==g);if(!s)return o;let b=i&&i!=="name"&&!("value"in t)&&e!=="have_lane"?a("fault.missing"):a(`fault.${s}`,{...t,value:p});if(!i)return b;let n=r[r.length-1],h=A("editor.item",n),f=l?a(`fault.in.${i}`,{entry:i==="stock"?h:l}):a(`fault.of.${i}`),y=i==="cards"&&h!==n?a("fault.detail",{subject:f,item:h}):f;return a("fault.line",{subject:y,problem:b})}var C=({faults:e})=>e.map(t=>u`<span class="fault-number" role="img" aria-label=${V(t)}
        >${t.number}</span
      >`);function Y({faults:e,onPick:t}){let r=o=>u`<span class="fault-number">${o.number}</span><bdi>${V(o)}</bdi>`;return u`<ol class="fault-list">
    ${e.map(o=>u`<li>${t?u`<button class="plain" onClick=${()=>t(o)}>${r(o)}</button>`:r(o)}</li>`)}
  </ol>`}var $t={least:0,most:99};function O({label:e,caption:t=e,value:r,bound:o=$t,faults:i=[],onValue:l}){let p=n=>l(Math.min(Math.max(n,o.least),o.most));function m({currentTarget:n}){let h=n.value.normalize("NFKC").trim();n.value=`${r}`,/^\d+$/.test(h)&&p(Number(h))}function s(n){let h={ArrowUp:1,ArrowDown:-1}[n.key];h&&(n.preventDefault(),p(r+h))}let d=(n,h,f,y)=>u`<button
      class="square"
      tabindex="-1"
      aria-label=${a(h,{label:e})}
      disabled=${y}
      onClick=${()=>p(r+f)}
    >
      ${n}
    </button>`;function b(n){n&&n.dataset.shown!==`${r}`&&(n.value=n.dataset.shown=`${r}`)}return u`
    <div class=${S({stepper:!0,none:!r,faulty:i.length})}>
      <span class="stepper-caption">${t}<${C} faults=${i} /></span>
      ${d("−","editor.fewer",-1,r<=o.least)}
      <input
        ref=${b}
        role="spinbutton"
        inputmode="numeric"
        maxlength="2"
        aria-label=${e}
        aria-valuenow=${r}
        aria-invalid=${i.length>0}
        ...${{onChange:m,onKeyDown:s}}
      />
      ${d("+","editor.more",1,r>=o.most)}
    </div>
  `}var Je=["rope","fish","bear"];function ze({draft:e,edit:t,faults:r,checked:o}){let i=Object.keys(e.cards);return u`
    <div class="stack">
      <div class="measures">
        ${o&&u`<${O}
            label=${a("editor.cards.count")}
            value=${i.length}
            bound=${o.bounds.cards}
            faults=${x(r,"cards").filter(({path:l})=>!l[1])}
            onValue=${l=>t(p=>({...p,cards:J(p.cards,l,{items:{}})}))}
          />`}
        ${Je.map(l=>{var p;return u`<${O}
              label=${a(`editor.stock.${l}`)}
              value=${(p=e.stock[l])!=null?p:0}
              faults=${x(r,"stock",l)}
              onValue=${m=>t(s=>({...s,stock:{...s.stock,[l]:m}}))}
            />`})}
      </div>
      <p class="quiet">${a("editor.hint.cards")}</p>
      <ul class="card-tray">
        ${i.map(l=>u`<${bt} key=${l} ...${{draft:e,edit:t,number:l}} faults=${x(r,"cards",l)} />`)}
      </ul>
    </div>
  `}function bt({draft:e,edit:t,faults:r,number:o}){var b;let{items:i,island:l}=e.cards[o],p=a("fault.in.cards",{entry:o}),m=[...new Set([...Object.keys((b=e.islands)!=null?b:{}),...l?[l]:[]])],s=({currentTarget:{value:n}})=>t(h=>ae(h,o,f=>({...f,island:n||void 0}))),d=n=>h=>t(f=>ae(f,o,y=>({...y,items:Le(y.items,n,h)})));return u`
    <li class=${S({faulty:r.length,"for-island":l})}>
      <fieldset>
        <legend>${p}<${C} faults=${r} /></legend>
        ${Je.map(n=>{var h;return u`<${O} label=${a(`editor.item.${n}`)} caption=${u`<${Te} name=${n} />`} value=${(h=i[n])!=null?h:0} onValue=${d(n)} />`})}
        <select aria-label=${a("editor.card.place")} value=${l!=null?l:""} onChange=${s}>
          <option value="">${a("editor.card.floe")}</option>
          ${m.map(n=>u`<option value=${n}>${a("editor.card.island",{hex:n})}</option>`)}
        </select>
      </fieldset>
    </li>
  `}var ie=15*1024,yt=64*1024+1,gt=150,He=Promise.resolve();function Q(e,t){let r=He.then(async()=>{let o=new Uint8Array(await t.slice(0,yt).arrayBuffer()),i=await Ve(e,o);return i.type==="refused"&&i.code==="upload_broken"?Ve(e,o):i});return He=r.catch(()=>{}),r}async function Ve(e,t){let r=0;for(;t.length-r>ie;r+=ie){let o=t.subarray(r,r+ie),i=await e.query({type:"upload",offset:r,content:o});if(i.type==="refused")return i}return e.query({type:"check_board",content:t.subarray(r),uploaded:r})}async function X(e,t){let r=await Q(e,new Blob([t]));return r.type==="checked_board"?r.key:void 0}function Ye(e,t){let[r,o]=_(null),{server:i}=e.state;return j(()=>{if(!t||!e.connected)return;let l=!0,p=setTimeout(async()=>{let m=await Q(e,new Blob([t]));l&&m.type==="checked_board"&&o({...m,text:t})},gt);return()=>(l=!1,clearTimeout(p))},[t,i]),r}var wt="M-5-9-31-54H31L5-9z",kt={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function Qe({draft:e,edit:t,faults:r,checked:o}){var m;let i=(s,d)=>t(b=>{let n=I.filter(h=>b.floes[s].includes(h)!==(h===d));return{...b,floes:{...b.floes,[s]:n}}});function l(s,d,b){function n(h){var k,g;let y=((g=(k=h.currentTarget.parentElement)==null?void 0:k.children)!=null?g:[])[(b+kt[h.key]+I.length)%I.length];if(y instanceof SVGElement)y.focus();else if(h.key===" "||h.key==="Enter")i(s,d);else return;h.preventDefault()}return u`<path
      class="floe-switch"
      d=${wt}
      transform="rotate(${L(d)})"
      role="checkbox"
      tabindex=${b?-1:0}
      aria-checked=${e.floes[s].includes(d)}
      aria-label=${a("editor.jagged",{side:a(`side.${d}`)})}
      onClick=${()=>i(s,d)}
      onKeyDown=${n}
    />`}let p=Object.keys(e.floes);return u`
    <div class="stack">
      <div class="measures">
        ${o&&u`
            <${O}
              label=${a("editor.floes.count")}
              value=${p.length}
              bound=${o.bounds.floes}
              faults=${x(r,"floes").filter(({path:s})=>!s[1])}
              onValue=${s=>t(d=>({...d,floes:J(d.floes,s,[])}))}
            />
            <${O}
              label=${a("editor.setup")}
              value=${(m=e.setup_floes)!=null?m:o.usual_setup_floes}
              faults=${x(r,"setup_floes")}
              onValue=${s=>t(d=>({...d,setup_floes:s}))}
            />
          `}
      </div>
      <p class="quiet">${a("editor.hint.floes")}</p>
      <ul class="floe-tray">
        ${p.map(s=>{let d=x(r,"floes",s);return u`<li key=${s} class=${S({faulty:d.length})}>
            <svg
              viewBox="-54 -54 108 108"
              role="group"
              aria-label=${a("fault.in.floes",{entry:s})}
            >
              <g aria-hidden="true">
                <${Ie} board=${e} id=${s} degrees=${0} />
                <text dy="0.35em">${s}</text>
              </g>
              <g>${I.map((b,n)=>l(s,b,n))}</g>
            </svg>
            <${C} faults=${d} />
          </li>`})}
      </ul>
    </div>
  `}var Xe="draft",vt=200,_t=5e5,U=()=>{var e,t;return(t=JSON.parse((e=P(Xe))!=null?e:"null"))!=null?t:{past:[],text:"",future:[]}};function Ze(){let[{past:e,text:t,future:r},o]=_(U),i=R(void 0);j(()=>{let s=()=>o(U());return addEventListener("storage",s),()=>removeEventListener("storage",s)},[]);function l(s,d){i.current=d,G(Xe,JSON.stringify(s)),o(s)}function p(s,d){let[b,n]=[U(),JSON.stringify(s)];if(n===b.text)return;let h=!b.text||d&&d===i.current;l({past:h?b.past:St([b.text,...b.past]),text:n,future:[]},d)}function m(s,d){let b=U(),[n,...h]=b[s];n&&l({...b,text:n,[s]:h,[d]:[b.text,...b[d]]})}return{text:t,draft:K(()=>t?JSON.parse(t):null,[t]),replace:p,edit:(s,d)=>p(s(JSON.parse(U().text||t)),d),undo:e.length>0?()=>m("past","future"):void 0,redo:r.length>0?()=>m("future","past"):void 0}}function St(e){let t=_t;return e.slice(0,vt).filter(r=>(t-=r.length)>=0)}var xt=_e(48);function et({draft:e,faults:t,onPaint:r}){let o=K(()=>qe(e),[e]),i=K(()=>u`<${Re} board=${o} /><g class="land"><${Ae} board=${o} /></g>`,[o,ye.language]),l=R(null),[p,m]=_(""),s=Object.keys(o.hexes),d=s.includes(p)?p:s[0];function b(f){var g;if(f.ctrlKey||f.metaKey||f.altKey)return;let y=new Set(t.flatMap(({hexes:c})=>c==null?void 0:c[0])),k=Me(s,y,d,f.key);if(k)((g=l.current)==null?void 0:g.children[s.indexOf(k)]).focus();else if(f.key==="Enter"||f.key===" ")r(d);else return;f.preventDefault()}function n(f){var g;let y=t.filter(({hexes:c})=>c==null?void 0:c.includes(f)),k=y.filter(({hexes:c})=>(c==null?void 0:c[0])===f).slice(0,3);return u`
      <g
        key=${f}
        class=${S({"paint-hex":!0,forked:(g=e.forks)==null?void 0:g[f],faulty:y.length})}
        data-hex=${f}
        transform=${Se(ke(o,f))}
        role="button"
        tabindex=${f===d?0:-1}
        aria-label=${[Ot(f,o.hexes[f]),...y.map(V)].join(a("list.clause"))}
        onFocus=${()=>m(f)}
        onClick=${()=>r(f)}
      >
        ${Ct(e,f,o.hexes[f])}
        <polygon class="outline" points=${xt} />
        ${k.map(({number:c},$)=>u`<g class="fault-mark" transform="translate(${($-(k.length-1)/2)*30} 24)"><circle r="15" /><text dy="0.35em">${c}</text></g>`)}
      </g>
    `}let h=ve(o);return u`
    <div class="draft-map" style=${{"--shape":h.width/h.height}}>
      <div class="board">
        <svg viewBox=${oe(h)} aria-hidden="true">${i}</svg>
        <svg viewBox=${oe(h)} role="application" aria-label=${a("editor.map.keys")}>
          <g ref=${l} onKeyDown=${b}>${s.map(n)}</g>
        </svg>
      </div>
    </div>
  `}function Ct({camps:e,stations:t,islands:r={},forks:o={}},i,l){return e.includes(i)&&l.kind!=="camp"?u`<use href="#tent" y="-8" />`:t.includes(i)&&l.kind!=="station"?u`<use href="#hut" y="-8" />`:i in r&&l.kind!=="island"?u`<circle class="stray-rock" r="30" />`:i in o&&l.kind!=="sea"?u`<circle class="stray-water" r="36" /><${q}
        hex=${{...l,currents:o[i]}}
      />`:null}function Ot(e,{kind:t,currents:r={},source:o}){let i=Object.entries(r).map(([p,m])=>a("hex.current",{side:a(`side.${p}`),count:m})),l=[a(`hex.${t}`),...i,...o?[a("hex.source")]:[]];return`${e}: ${l.join(a("list.clause"))}`}var tt=e=>u`<${q} hex=${{kind:"sea",x:0,y:0,currents:e}} />`,Et={current:()=>tt({N:2}),fork:()=>u`<g transform="translate(0 14)">${tt({NW:2,NE:2})}</g>`,source:()=>u`<circle class="spring" r="24" />`,island:()=>u`<path class="stray-rock" d="M-26 14l8-24 16-9 18 8 11 25-24 7z" />`,camp:()=>u`<use href="#tent" />`,station:()=>u`<use href="#hut" />`,erase:()=>u`<path class="arrows" d="M-15-15 15 15M15-15-15 15" />`};function ot({draft:e,edit:t,faults:r,checked:o,brush:i,setBrush:l}){var k,g,c;let{columns:p,rows:m,arrows:s}=(k=o==null?void 0:o.bounds)!=null?k:{},d=$=>w=>l({...i,[$]:w}),b=$=>t(w=>We(w,$,i,a("editor.island",{hex:$}))),n=Object.entries(Et).map(([$,w])=>[$,u`<svg class="tool" viewBox="-36 -36 72 72" aria-hidden="true">${w()}</svg
      >${a(`editor.tool.${$}`)}`]),h=I.map($=>[$,u`<${Ce} name="arrow" turned=${L($)} /><span class="unseen"
        >${a(`side.${$}`)}</span
      >`]),f=Array.from({length:(g=s==null?void 0:s.most)!=null?g:1},($,w)=>[w+1,w+1]),y=i.tool==="current"||i.tool==="fork";return u`
    <div class="map-tab">
      <div class="brush stack">
        <div class="tools">
          <${B}
            legend=${a("editor.tool")}
            options=${n}
            value=${i.tool}
            onPick=${d("tool")}
          />
        </div>
        <fieldset class="heading-and-count" disabled=${!y}>
          <${B}
            legend=${a("editor.side")}
            options=${h}
            value=${i.side}
            onPick=${d("side")}
          />
          <${B}
            legend=${a("editor.arrows")}
            options=${f}
            value=${i.count}
            onPick=${d("count")}
          />
        </fieldset>
        <p class="quiet brush-hint" aria-live="polite">${a(`editor.hint.${i.tool}`)}</p>
      </div>
      <div class="measures">
        ${p&&u`
            <${O}
              label=${a("editor.columns")}
              value=${e.columns.length}
              bound=${p}
              onValue=${$=>t(w=>se(w,$,w.rows))}
            />
            <${O}
              label=${a("editor.rows")}
              value=${e.rows}
              bound=${m}
              onValue=${$=>t(w=>se(w,w.columns.length,$))}
            />
          `}
      </div>
      <${et} ...${{draft:e,faults:r,onPaint:b}} />
      <div class="measures">
        ${Object.entries((c=e.islands)!=null?c:{}).map(([$,w])=>{let v=x(r,"islands",$);if(i.tool!=="island"&&v.length===0)return null;let E=D=>t(W=>({...W,islands:{...W.islands,[$]:D}}),$);return u`<label
            key=${$}
            class=${S({"named-field":!0,faulty:v.length})}
          >
            <span>${a("editor.island",{hex:$})}<${C} faults=${v} /></span>
            <input value=${w} maxlength="100" onInput=${N(E)} />
          </label>`})}
      </div>
    </div>
  `}var jt=1e6,rt=e=>JSON.parse(new TextDecoder().decode(e));async function ne(e,t=Math.floor(Math.random()*jt)){var s;let r=await e.tell({type:"invent_board",seed:t});if(r.type!=="checked_board"||!r.file)return;let o=rt(r.file),[i,l]=o.name.split(" ").map(d=>A("surprise",d)),p=Object.entries((s=o.islands)!=null?s:{}).map(([d,b])=>[d,A("surprise",b)]),m=a("surprise.name",{first:i,second:l});return{seed:t,draft:{...o,name:m,islands:Object.fromEntries(p)}}}function st({client:e,server:t,onBegin:r}){var k,g;let o=Ne(e,t),i=R(null),[l,p]=_(""),[m,s]=_(null);function d(c,$){if(c.type==="refused")return s(u`<p>${$e(c)}</p>`);if(c.type!=="checked_board")return;let{faults:w}=c;if(c.file)return r({draft:rt(c.file),...$&&{file:$,faults:w}});s(u`<p>${a("editor.unopened",{file:$})}</p>
        <${Y} faults=${z(w)} />`)}let b=async c=>d(await e.query({type:"open_board",board:c}));function n({currentTarget:c}){var w;let[$]=(w=c.files)!=null?w:[];c.value="",$&&Q(e,$).then(v=>d(v,$.name),()=>s(u`<p>${a("editor.unreadable",{file:$.name})}</p>`))}async function h(){let c=await ne(e,l?Number(l):void 0);c&&r(c)}let f=c=>p(c.normalize("NFKC").replace(/\D/g,"")),y=(g=(k=t.offers.find(({name:c})=>c==="board"))==null?void 0:k.values)!=null?g:[];return u`
    <div class="stack editor-start">
      <div class="start-ways">
        <button class="primary" onClick=${()=>b()}>${a("editor.blank")}</button>
        <button onClick=${()=>{var c;return(c=i.current)==null?void 0:c.click()}}>${a("editor.open")}</button>
      </div>
      <input ref=${i} type="file" accept=".json,.txt" hidden onChange=${n} />
      ${m&&u`<div class="stack unopened" role="alert">${m}</div>`}
      <${Ee} class="start-ways" onSend=${h}>
        <button>${a("editor.surprise")}</button>
        <input
          value=${l}
          onInput=${N(f)}
          inputmode="numeric"
          maxlength="9"
          aria-label=${a("editor.seed")}
          placeholder=${a("editor.seed")}
        />
      <//>
      <h3>${a("editor.copy")}</h3>
      <div class="start-boards">
        ${y.map(c=>{var $;return u`<button key=${c} onClick=${()=>b(c)}><${Be} title=${c} board=${($=o.get(c))==null?void 0:$.board} /></button>`})}
      </div>
    </div>
  `}function at({client:e,text:t,name:r,checked:o}){let[i,l]=ge(),{level:p}=De(e),[m,s]=_(!1),[d,b]=_(null),n=!(o!=null&&o.key)||!e.connected,h=(c,...$)=>l(async()=>{let w=await je(e,e.identity.me?"":me()),v=w&&await X(e,t);return v?e.make({type:"create",...w,...c,board:v},...$):null}),f=()=>h({seats:2,quick_start:!0,start_when_full:!0,hints:!0},p),y=()=>{var c,$;return h(Fe(($=(c=e.state.server)==null?void 0:c.offers)!=null?$:[],{}))};async function k(){if(m)return;s(!0);let c=await X(e,t),$=c&&await e.tell({type:"try_board",board:c});b($&&$.type==="trial"?{text:t,trial:$}:null),s(!1)}function g(){let c=(o==null?void 0:o.text)===t&&o.key&&o.file,$=new Blob([c?new Uint8Array(c):t],{type:"application/json"}),w=`${r.replace(/^[.\s]+/,"")||"board"}.json`;Object.assign(document.createElement("a"),{href:URL.createObjectURL($),download:w}).click()}return u`
    <div class="uses">
      <button class="primary" disabled=${n||i} onClick=${f}>
        ${a("editor.play")}
      </button>
      <button disabled=${n||i} onClick=${y}>${a("editor.gather")}</button>
      <button disabled=${n} aria-busy=${m} onClick=${k}>${a("editor.try")}</button>
      <button onClick=${g}>${a("editor.save")}</button>
    </div>
    <p class="trial" role="status">
      ${m?a("editor.trying"):(d==null?void 0:d.text)===t&&It(d.trial)}
    </p>
  `}function It({games:e,median_rounds:t,pace:r}){let o=p=>e.filter(({ending:m})=>m===p).map(({rounds:m})=>m),i=o("won").sort((p,m)=>p-m);return[i.length===e.length?a("trial.all",{count:e.length,least:i[0],most:i[i.length-1],median:t}):a("trial.some",{games:e.length,count:i.length}),...["won","drawn","stopped"].filter(p=>i.length<e.length&&o(p).length>0).map(p=>a(`trial.${p}`,{rounds:be(o(p).map(String))})),a(`trial.${r}`)].join(a("editor.between_sentences"))}function it({client:e,text:t,name:r,checked:o}){let[i,l]=_(0),{server:p}=e.state,m=xe(e,{type:"list_kept_boards"},`${i} ${JSON.stringify(p==null?void 0:p.offers)}`),s=(m==null?void 0:m.type)==="kept_boards"?m.boards:[],d=s.find(({key:f})=>f===(o==null?void 0:o.key)),b=o!=null&&o.key&&!d?s.filter(f=>f.name===r.trim()):[];async function n(f){let y=await X(e,t);y&&await e.asHost({type:"keep_board",board:y,replacing:f}),l(k=>k+1)}async function h(f){await e.asHost({type:"remove_board",key:f}),l(y=>y+1)}return u`
    <section class="card keeping">
      <h3>${a("editor.kept")}</h3>
      <p class="quiet" role="status">
        ${d?a("editor.kept.as",{title:d.title}):a("editor.kept.why")}
      </p>
      <button disabled=${!(o!=null&&o.key)||d||!e.connected} onClick=${()=>n()}>
        ${a(b.length>0?"editor.keep.both":"editor.keep")}
      </button>
      ${b.map(({key:f,title:y})=>u`<${Z} key=${f} label=${a("editor.replace",{title:y})} question=${a("editor.replace.sure",{title:y})} onConfirm=${()=>n(f)} />`)}
      ${s.length>0&&u`<ul>
          ${s.map(({key:f,title:y})=>u`<li key=${f}><bdi>${y}</bdi><${Z} label=${a("editor.remove")} question=${a("editor.remove.sure",{title:y})} onConfirm=${()=>h(f)} /></li>`)}
        </ul>`}
    </section>
  `}var nt={map:ot,floes:Qe,cards:ze};function Rt({client:e,state:{server:t}}){var ue,de,ce;we(a("editor.title"));let{text:r,draft:o,replace:i,edit:l,undo:p,redo:m}=Ze(),s=Ye(e,r),[d,b]=_(!1),[n,h]=_(null),[f,y]=_((ue=P("editing","sessionStorage"))!=null?ue:"map"),[k,g]=_({tool:"current",side:"S",count:2});j(()=>G("editing",f,"sessionStorage"),[f]),Nt(p,m);function c(T){T&&(i(T.draft),h(T),b(!1))}let $=t&&u`<${st} ...${{client:e,server:t,onBegin:c}} />`,w=u`<h1>${a("editor.title")}</h1>`;if(!o)return u`<main class="club">
      <${te}>${w}<//>
      <section class="card">
        <p>${a("editor.welcome")}</p>
        ${$}
      </section>
    </main>`;let v=n&&JSON.stringify(n.draft)===r?n:null,E=z((de=v==null?void 0:v.faults)!=null&&de.length?v.faults:(ce=s==null?void 0:s.faults)!=null?ce:[]),D=x(E,"name"),W=Object.keys(nt).map(T=>[T,u`<span
      >${a(`editor.tab.${T}`)}${E.some(M=>H(M)===T)&&u`<span class="fault-number" role="img" aria-label=${a("editor.tab.faulty")}>!</span>`}</span
    >`]),lt=u`
    <button onClick=${()=>b(!0)}>${a("editor.new")}</button>
    <${ee} glyph="undo" label=${a("editor.undo")} disabled=${!p} onClick=${p} />
    <span class="mirrored"
      ><${ee} glyph="undo" label=${a("editor.redo")} disabled=${!m} onClick=${m}
    /></span>
  `,le={client:e,text:r,name:o.name,checked:s};function ut(T){var fe;y((fe=H(T))!=null?fe:f);let M=H(T)?".editor-tab .faulty":".editor-head input";setTimeout(()=>{var pe;return(pe=document.querySelector(M))==null?void 0:pe.scrollIntoView({block:"center"})})}return u`
    <main class="editor">
      <${te} tools=${lt}>${w}<//>
      <div class="editor-head">
        <label class=${S({"named-field":!0,faulty:D.length})}>
          <span>${a("editor.name")}<${C} faults=${D} /></span>
          <input
            value=${o.name}
            maxlength="24"
            aria-invalid=${D.length>0}
            onInput=${N(T=>l(M=>({...M,name:T}),"name"))}
          />
        </label>
        <${B} legend=${a("editor.tab")} options=${W} value=${f} onPick=${y} />
      </div>
      <section class="editor-tab" aria-label=${a(`editor.tab.${f}`)}>
        <${nt[f]} ...${{draft:o,edit:l,faults:E,checked:s,brush:k,setBrush:g}} />
      </section>
      <div class="editor-side stack">
        <section class="card" aria-label=${a("editor.state")}>
          <p
            class=${S({soundness:!0,sound:s&&!E.length})}
            role="status"
            aria-busy=${(s==null?void 0:s.text)!==r}
          >
            ${At(s,E,v==null?void 0:v.file)}
          </p>
          <${at} ...${le} />
          ${E.length>0&&u`<${Y} faults=${E} onPick=${ut} />`}
          ${(v==null?void 0:v.seed)!==void 0&&u`<div class="surprised">
              <p class="quiet">${a("editor.surprised",{seed:v.seed})}</p>
              <button onClick=${()=>ne(e).then(c)}>
                ${a("editor.another")}
              </button>
            </div>`}
        </section>
        ${P("host")&&u`<${it} ...${le} />`}
      </div>
      ${d&&u`<${Oe} title=${a("editor.new.title")} onClose=${()=>b(!1)}
          ><p class="quiet">${a("editor.new.safe")}</p>
          ${$}<//
        >`}
    </main>
  `}function At(e,{length:t},r){if(t>0)return a(r?"editor.opened":"editor.faults",{count:t,file:r});if(!(e!=null&&e.most_players))return a("editor.checking");let o=e.most_players;return a(`editor.sound.${o}`)}function Nt(e,t){j(()=>{function r(o){var l;let i=(o.ctrlKey||o.metaKey)&&!o.altKey&&o.key.toLowerCase();i!=="z"&&i!=="y"||document.querySelector("dialog")||(o.preventDefault(),(l=i==="y"||o.shiftKey?t:e)==null||l())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)},[e,t])}he({en:Ke,"zh-Hant":Pe});export{Rt as Editor};
