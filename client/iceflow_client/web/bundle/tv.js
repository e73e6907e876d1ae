import{c as ae}from"./with-awards.js?{edition}";import{b as $e}from"./with-rounds.js?{edition}";import{A as F,Ab as U,B as Tt,Ba as at,Bb as ce,C as At,Ca as Ft,D as G,Da as Gt,Db as le,E as H,Eb as j,Fa as Ht,Fb as me,Ga as Wt,Gb as z,Hb as ue,I as xt,Ia as qt,Ib as fe,Ja as Jt,Jb as de,K as it,Ka as Ut,Kb as pe,La as jt,M as Mt,Ma as ct,N as x,Na as zt,Oa as Kt,Ta as I,U as wt,Va as Qt,W as Ct,Wa as Vt,Y as It,Za as Xt,_a as Yt,aa as Rt,ba as k,d as a,e as E,ea as Bt,f as g,g as S,h as rt,ha as Nt,i as b,j as D,jb as Zt,l as kt,lb as te,mb as ee,nb as ne,ob as oe,pb as se,q as bt,qa as W,qb as q,r as Ot,rb as re,s as Et,sa as C,sb as ie,t as f,ub as J,va as Dt,x as v,xa as Lt,ya as Pt,z as _t}from"./page.js?{edition}";var lt=new Map;function R(t){var r;let e=(r=t==null?void 0:t.languages)==null?void 0:r.find(s=>s!==F.language&&s in _t),[,n]=g({});S(()=>{!e||lt.has(e)||kt(e).then(s=>(lt.set(e,s),n({})),()=>{})},[e,t==null?void 0:t.revision]);let o=e&&lt.get(e);return o?{language:e,say:s=>Et(o,s)}:void 0}function _({server:t,link:e="./",code:n,words:o=f("tv.join")}){return Qt(H(t,e))?a`<div class="join-code"><${Vt} /></div>`:a`
    <div class="join-code">
      <${Xt} link=${H(t,e)} />
      <p>
        <span class="quiet">${o}</span>
        <strong>${H(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <${Yt} server=${t} />
        <span class="code">${n}</span>
      </p>
    </div>
  `}function mt({table:t,game:e,percents:n}){let{board:o,view:r,story:s}=t,i=r.seats.map((c,m)=>{var p,d;let l=(p=c.out)!=null?p:c.lent&&"lent",u=m===((d=e.decision)==null?void 0:d.seat);return a`<li
      class=${E({[`colour-${r.colours[m]}`]:!0,active:u,out:c.out})}
    >
      <div class="runner">
        ${m===s.leader&&a`<${at} name="crown" label=${f("broadcast.leads")} />`}
        <bdi>${v(c)}</bdi>
        ${l&&a`<small>${f(`players.${l}`)}</small>`}
        ${n&&a`<b title=${f("study.chances")}>${n[m]}%</b>`}
        <${ut} items=${e.rucksacks[m]} />
      </div>
      <${Be} board=${o} team=${e.explorers[m]}
        ><${k} of=${r} seat=${m}
      /><//>
    </li>`});return a`<div class="race">
    <svg class="shore" viewBox="0 0 10 80" preserveAspectRatio="none" aria-hidden="true">
      <path d=${he} />
    </svg>
    <svg class="shore east" viewBox="0 0 10 80" preserveAspectRatio="none" aria-hidden="true">
      <path d=${he} />
    </svg>
    <p aria-hidden="true"><span>${f("board.west")}</span><span>${f("board.east")}</span></p>
    <ul>
      ${i}
    </ul>
  </div>`}var he="M-1-1H9Q10.2 6 9.2 12T9.4 25 9 38 9.5 51 9 64 9.4 81H-1z";function ut({items:{rope:t=0,fish:e=0}={},size:n=t+e}){let o=Array.from({length:n},(r,s)=>{let i=s<t?"rope":s<t+e&&"fish";return a`<span>${i&&a`<${Rt} name=${i} label=${f(`item.${i}`)} />`}</span>`});return a`<span class="kit">${o}</span>`}function Be({board:t,team:e,children:n}){let o=Math.max(...Object.values(t.hexes).map(({x:c})=>c)),r=e.map(c=>t.hexes[c]).sort((c,m)=>c.x-m.x),s=r.filter(({kind:c})=>c==="camp").length,i=r.map(({kind:c,x:m},l)=>{let u=r.slice(0,l).filter(h=>h.x===m).length,p=r.filter(h=>h.x===m).length,d={"--along":m/o,"--aside":u-(p-1)/2};return a`<span
      key=${l}
      class=${E({arrived:c==="camp",afloe:m>0&&m<o})}
      style=${d}
      >${n}</span
    >`});return a`<div class="lane" role="img" aria-label=${f("players.home",{count:s})}>
    <i /><${at} name="camp" />${i}
  </div>`}var O=({kind:t="",children:e})=>a`<main class="studio studio-${t}"><${C} />${e}</main>`;function M(t){let[e,n]=g(0);return S(()=>{let o=setInterval(()=>n(r=>r+1),t*1e3);return()=>clearInterval(o)},[]),e}function B(t,e,n){let o=Math.max(Math.ceil(t.length/e),1),r=s=>Math.ceil(s*t.length/o);return t.slice(r(n%o),r(n%o+1))}var L=[{topic:"goal",steps:[]},{topic:"drift",steps:["drift F2 S"]},{topic:"move",steps:["move F4 E5 D4 C4"]},{topic:"bear",steps:["divert S"]},{topic:"flee",steps:["move C6 D6"]},{topic:"rotate",steps:["end","rotate D6 cw"]},{topic:"fish",steps:["fish"]},{topic:"win",steps:["end","move C4 B4 A4"]}],ge=6500,ye=["A2","B7"],Ne={turn:0,floes:{F2:{id:2,turned:4},C4:{id:1,turned:0},B4:{id:3,turned:0},C6:{id:4,turned:3},D6:{id:5,turned:0},G6:{id:8,turned:0},H4:{id:11,turned:1},I6:{id:6,turned:2}},items:{C4:{bear:1},G6:{rope:1},I6:{fish:1}},explorers:[["A3","A7","F2"],["C6","H4","J6"]],rucksacks:[{rope:1,fish:2},{rope:1,fish:0}],discards:[]},Se=t=>({players:["1","2"],position:Ne,steps:L.slice(0,t+1).flatMap(({steps:e})=>e),rules:2,board:"chukchi"});var K=[];function Q({client:t,second:e}){let n=M(ge/1e3),[o,r]=g(-1);return S(()=>{let s=(o+1)%L.length;if(K[s])return r(s);t.query({type:"rehearse",scene:Se(s)}).then(i=>{var c,m;i.type==="rehearsal"&&(K[s]={...i,board:(m=(c=K[0])==null?void 0:c.board)!=null?m:i.board},r(s))})},[n]),a`<figure class="sample" aria-label=${f("primer.title")}>
    ${o>=0&&a`<${De} ...${{beat:o,second:e}} />`}
  </figure>`}function De({beat:t,second:e}){var d,h;let[{board:n,view:o,steps:r},{topic:s}]=[K[t],L[t]],{game:i,colours:c}=o,m=D(()=>r.slice(-1),[r]),[l,u,p]=[(h=(d=m[0])==null?void 0:d.seat)!=null?h:0,Le(n),()=>f(`sample.${s}`)];return a`
    <div class="sample-board">
      <div class="board" style=${{"--shape":u.width/u.height}}>
        <${I} key=${t===0} ...${{board:n,game:i,colours:c,latest:m,sight:u}}>
          <${U} ...${{board:n,colours:c}} steps=${m} />
        <//>
      </div>
      <h2>
        ${f("primer.title")}${e&&a` · <span lang=${e.language}>${e.say(()=>f("primer.title"))}</span>`}
      </h2>
    </div>
    <figcaption data-topic=${s}>
      <span class="holding">
        <${k} of=${o} seat=${l} />
        <${ut} size=${n.rucksack_size} items=${i==null?void 0:i.rucksacks[l]} />
      </span>
      <p key=${s}>
        <span>${p()}</span>
        ${e&&a`<span lang=${e.language}>${e.say(p)}</span>`}
      </p>
      <i class="progress" style=${{width:`${100*(t+1)/L.length}%`}} />
    </figcaption>
  `}function Le(t){let[e,n]=ye.map(o=>Mt(t,o).y);return{...x(t),y:e-it*.2,height:n-e+it*.3}}function V({client:t,server:e,view:n}){let o=(n==null?void 0:n.status)==="open"?n:void 0,r=R(o);return a`
    <main class="gathering">
      <${C}><h1>${f("title")}</h1><//>
      <${_} server=${e} code=${o==null?void 0:o.code} link=${o&&G(o.code)} />
      ${o?a`<${Pe} view=${o} />`:a`<p class="gathered quiet">${f("tv.idle")}</p>`}
      <${Q} client=${t} second=${r} />
    </main>
  `}function Pe({view:t}){let e=t.seats.filter(({kind:n})=>n==="empty").length;return a`<section class="gathered">
    <h2 aria-live="polite">${f(e?"broadcast.room":"broadcast.ready",{count:e})}</h2>
    <ul>
      ${t.seats.map((n,o)=>a`<li key=${`${o} ${n.name}`} class=${n.kind}>
            <${k} of=${t} seat=${o} /><bdi>${v(n)}</bdi>
          </li>`)}
    </ul>
  </section>`}function X({table:t,rewind:e,called:n}){let{view:o}=t,[r,s,i]=[q(t,e),R(o),Date.now()];function c(){if(e!=null&&e.past&&r)return ee(o,r);let l=ne(t,i);return n===void 0||!["play","turn"].includes(l.kind)?l:{text:f("caption.call",{name:v(o.seats[n])}),kind:"call",seat:n}}let m=c();return a`<${re} key=${m.text} ...${{view:o,caption:m}}>
    ${s&&a`<bdi lang=${s.language}>${s.say(c).text}</bdi>`}
  <//>`}function Y({client:t,server:e,code:n,...o}){let r=Bt(t,n,!0),s=r==null?void 0:r.view.game;return a`<div class="television">
    ${s?a`<${Fe} ...${{client:t,server:e,table:r,game:s,...o}} />`:a`<${V} ...${{client:t,server:e}} view=${r==null?void 0:r.view} />`}
    ${s&&a`<${Lt} table=${r} />`}
  </div>`}function Fe({client:t,server:e,table:n,game:o,heading:r,join:s}){var St,vt;let{board:i,view:c,steps:m,story:l}=n,{colours:u,figures:p,result:d}=c;se(t,n),z(n);let[h,N]=[ue(t,c),R(c)],[T,P]=g(Tt().has("chances")),nt=!d&&t.may("analyse")&&a`<${Nt}
      glyph="percent"
      label=${f("study.chances")}
      aria-pressed=${T}
      onClick=${()=>P(!T)}
    />`,A=pe(t,n),[$,{past:y}]=[q(n),A],w=y?m.slice(y.step_count-1,y.step_count):n.latest,ot=y?w:d||$||!l.deed?[]:[l.deed],{width:st,height:Re}=x(i);return a`
    <main
      class=${E({broadcast:!0,bilingual:N,over:d})}
      style=${{"--shape":st/Re}}
      data-revision=${c.revision}
      data-stakes=${(St=te(n))==null?void 0:St.goal}
    >
      <div class="pitch">
        <div class="board">
          <${I} ...${{board:i,colours:u,figures:p,latest:w}} game=${(vt=y==null?void 0:y.game)!=null?vt:o}>
            <${U} ...${{board:i,colours:u}} steps=${ot} />
            <${J} ...${{table:n,rewind:A}} />
          <//>
        </div>
      </div>
      <section class="desk">
        <${C} rules=${c.options.rules} tools=${[a`<${fe} />`,nt]}
          >${r!=null?r:a`<h1>${f("title")}</h1>`}<//
        >
        <h2 class="on-air" aria-live="polite"><${X} ...${{table:n,rewind:A,called:h}} /></h2>
        ${d?a`<div class="verdict">
                <p class="quiet">${Dt(c)[1]}</p>
                <${Ft} rows=${Gt(c)} />
                <${ae} ...${{table:n,second:N}} />
              </div>`:a`<${T?He:mt} ...${{client:t,table:n,game:o}} />`}
        <footer>
          ${d?a`<${ie} ...${{table:n,rewind:A}} />`:a`<${Ge} ...${{client:t,table:n,game:o}} />`}
          ${s!=null?s:a`<${_}
              server=${e}
              link=${d?void 0:G(c.code,!0)}
              words=${d?void 0:f("broadcast.watch")}
            />`}
        </footer>
        <${j} table=${n} />
      </section>
      ${$&&(d==null?void 0:d.winner)!==void 0&&a`<${le} colour=${u[d.winner]} />`}
    </main>
  `}function Ge({client:t,table:{view:e},game:{decision:n,turn:o,setup:r}}){var m;let s=(m=n==null?void 0:n.seat)!=null?m:o,i=r?void 0:s===o?(o+1)%e.seats.length:o,c=l=>[!e.online.includes(l)&&!e.seats[l].lent&&a`<small>${f("players.away")}</small>`,e.clocks&&!e.seats[l].level&&a`<${Pt} clocks=${e.clocks} seat=${l} now=${()=>t.now()} />`];return a`<dl class="order-of-play">
    ${Object.entries({now:s,next:i}).map(([l,u])=>u!==void 0&&a`<div class=${l}>
          <dt>${f(`broadcast.${l}`)}</dt>
          <dd>
            <${k} of=${e} seat=${u} /><bdi>${v(e.seats[u])}</bdi
            >${l==="now"&&c(u)}
          </dd>
        </div>`)}
    ${e.last_round&&a`<div class="last-round">
        <dt>${f("event.last_round")}</dt>
        <dd />
      </div>`}
  </dl>`}function He({client:t,table:e,game:n}){var r,s,i;let o=(s=(r=de(t,e))==null?void 0:r.standings)!=null?s:[];return a`<${mt}
    ...${{table:e,game:n}}
    percents=${(i=o[o.length-1])==null?void 0:i.percents}
  />`}var ft=class{table=null;constructor(e,n,o){let r=s=>{var c;let i=this.table;s.type==="welcome"?this.link.askOnce({type:"watch",table:n}):s.type==="snapshot"?(this.table=wt(s,i,!0),this.link.askOnce({type:"tune_in",table:n})):i&&(this.table=(c=Ct(i,s))!=null?c:(this.link.restart(),i)),this.table!==i&&o()};this.link=new It(e,r,()=>{})}};function ve(t,e){let n=b(new Map).current,[,o]=g({});return S(()=>{for(let[r,s]of n)e.includes(r)||(s.link.close(),n.delete(r));for(let r of e)n.has(r)||n.set(r,new ft(t,r,()=>o({})))},[e.join()]),S(()=>()=>n.forEach(({link:r})=>r.close()),[]),e.map(r=>{var s,i;return(i=(s=n.get(r))==null?void 0:s.table)!=null?i:null})}var We=[.4,.45,.5,.55,.6,.65],qe=1.15,[Je,Ue]=[7e3,35];function ke(t,{width:e,height:n},o){let r={x:0,y:0,width:e,height:n},s=We.map(l=>{let u=Math.min(e*l,n*o),p=dt(t-1,{...r,x:u,width:e-u},o);return[...dt(1,{...r,width:u},o),...p]}),i=l=>l.reduce((u,p)=>u+p.width*p.height,0),c=dt(t,r,o),[m]=s.sort((l,u)=>i(u)-i(l));return t>2&&i(m)>i(c)*qe?m:c}function dt(t,e,n){let o=l=>Math.min(e.width/l,e.height/Math.ceil(t/l)*n),r=Array.from({length:t},(l,u)=>u+1),[s]=r.sort((l,u)=>o(u)-o(l)||l-u),[i,c,m]=[o(s),o(s)/n,Math.ceil(t/s)];return Array.from({length:t},(l,u)=>{let p=Math.floor(u/s),d=Math.min(s,t-p*s);return{x:e.x+(e.width-d*i)/2+(u%s+.02/2)*i,y:e.y+(e.height-m*c)/2+(p+.02/2)*c,width:i*(1-.02),height:c*(1-.02)}})}function be(t,e,n){let[o]=Object.keys(t).sort((r,s)=>t[s]-t[r]);return e&&e.code in t&&t[o]-t[e.code]<=(n<e.since+Je?Ue:0)?e:o===void 0?void 0:{code:o,since:n}}var je=12,ze=20,[Oe,Ke]=[15,4.1],Qe=500,Ve=matchMedia("(prefers-reduced-motion: reduce)");function Z({url:t,codes:e,title:n,children:o}){var A;let r=M(1),s=B(e,je,Math.floor(r/ze)),i=ve(t,s).flatMap($=>$!=null&&$.view.game?$:[]),c=b(null),[m,l]=g({width:0,height:0});rt(()=>{var w;let{clientWidth:$=0,clientHeight:y=0}=(w=c.current)!=null?w:{};($!==m.width||y!==m.height)&&l({width:$,height:y})},[r]);let u=Date.now(),p=Object.fromEntries(i.map($=>[$.view.code,oe($,u)])),d=b(void 0);d.current=be(p,d.current,u);let h=i.find(({view:$})=>{var y;return $.code===((y=d.current)==null?void 0:y.code)}),N=Math.max(...i.map(({board:$})=>1/Ee($)),0)||1,T=D(()=>ke(s.length,m,1/(N+Ke/Oe)),[s.length,m,N]),P=h&&T[0].width>((A=T[1])==null?void 0:A.width)?s.indexOf(h.view.code):0,nt=$=>T[$===P?0:$===0?P:$];return a`
    <div class="wall" ref=${c}>
      ${s.map(($,y)=>{let ot={table:i.find(({view:st})=>st.code===$),title:n($),box:nt(y)};return a`<${Ye} key=${$} ...${ot} lit=${$===(h==null?void 0:h.view.code)} />`})}
    </div>
    <footer class="strip">
      ${h?a`<${Xe} key=${h.view.code} table=${h} title=${n(h.view.code)} />`:a`<div class="spoken-of" />`}
      ${o}
    </footer>
  `}function Xe({table:t,title:e}){return z(t),a`<div class="spoken-of">
    <b class="label">${e}</b><${X} table=${t} />
  </div>`}function Ye({table:t,title:e,box:n,lit:o}){let r=Ze(n),{x:s,y:i,width:c,height:m}=n,l={left:s,top:i,width:c,height:m,fontSize:c/Oe},u=Object.entries(l).map(([d,h])=>[d,`${h}px`]),p=D(()=>t&&a`<${tn} ...${{table:t,lit:o}} />`,[t,o,F.language]);return a`<section
    ref=${r}
    class=${E({tile:!0,lit:o,over:t==null?void 0:t.view.result})}
    style=${Object.fromEntries(u)}
    aria-label=${e}
  >
    <header>
      <b class="label">${e}</b>
      ${(t==null?void 0:t.view.last_round)&&!t.view.result&&a`<b class="caution">${f("event.last_round")}</b>`}
    </header>
    ${p}
  </section>`}function Ze(t){let[e,n]=[b(null),b(t)];return rt(()=>{var c;let{x:o,y:r,width:s}=n.current;if(n.current=t,!s||Ve.matches||o===t.x&&r===t.y&&s===t.width)return;let i=`translate(${o-t.x}px, ${r-t.y}px) scale(${s/t.width})`;(c=e.current)==null||c.animate({transform:[i,"none"]},{duration:Qe,easing:"ease"})},[t]),e}function tn({table:t,lit:e}){let{board:n,view:o,latest:r}=t,{game:s,places:i,colours:c,figures:m}=o;return s?a`
    <div class="board" style=${{"--shape":Ee(n)}}>
      <${I} ...${{board:n,game:s,colours:c,figures:m,latest:r}} plain>
        ${e&&a`<${J} table=${t} />`}
      <//>
    </div>
    <ul class=${o.seats.length>2?"":"pair"}>
      ${o.seats.map((l,u)=>{var d;let p=i?i[u]===1:u===((d=s.decision)==null?void 0:d.seat);return a`<li class=${E({active:p,out:l.out})}>
          <${k} of=${o} seat=${u} /><bdi>${v(l)}</bdi>
          ${i?a`<b>${f(`place.${i[u]}`)}</b>`:a`<${Zt} board=${n} team=${s.explorers[u]} />`}
        </li>`})}
    </ul>
    <${j} table=${t} aside />
  `:null}var Ee=t=>x(t).width/x(t).height;var[_e,en,nn]=[12,40,6],[on,sn]=[10,20],rn=8,Te=8,an=1e4;function pt({client:t,server:e,code:n}){var l;let o=(l=W(t,n))==null?void 0:l.view,r=cn(o);if(!o)return a`<${O} />`;let[s,i]=[At(n),f("event.scan")],c=a`<${_} ...${{server:e,code:n,link:s,words:i}} />`,m={client:t,server:e,view:o,join:c};return o.status==="open"?a`<${ln} ...${m} />`:r.length>0?a`<${mn} ...${m} live=${r} />`:a`<${un} ...${m} />`}function cn(t){var m;let[e,n]=[b(new Map).current,g({})[1]],{tables:o=[]}=(m=t==null?void 0:t.played[t.played.length-1])!=null?m:{},r=Date.now();for(let l of o)t!=null&&t.pairings[l].over?e.get(l)===1/0&&e.set(l,r):e.set(l,1/0);let s=l=>{var u;return((u=e.get(l))!=null?u:-1/0)+an},i=o.filter(l=>r<s(l)&&!(t!=null&&t.pairings[l].deleted)),c=Math.min(...i.map(s));return S(()=>{let l=c<1/0?setTimeout(()=>n({}),c-r+50):void 0;return()=>clearTimeout(l)},[c]),i}function ln({client:t,view:e,join:n}){let o=B(e.order,en,M(Te)),r=e.order.length>on;return a`<${O} kind="welcome check-in">
    <header>
      <h1><bdi>${e.name}</bdi></h1>
      <p class="quiet">${Wt(e)}</p>
    </header>
    ${n}
    <div class="how">
      <h2>
        ${o.length>0?f("event.entrants",{count:e.order.length}):f("tv.nobody")}
      </h2>
      <ul class="checked-in ${r?"many":""}">
        ${o.map(s=>a`<li key=${s}><bdi>${v(e.entrants[s])}</bdi></li>`)}
      </ul>
      ${e.order.length<=sn&&a`<${Q} client=${t} />`}
    </div>
  <//>`}function mn({client:t,server:e,view:n,join:o,live:r}){let{tables:s,final:i}=n.played[n.played.length-1],c=i?f("event.final"):f("event.round_of",{round:n.played.length,total:n.rounds}),m=a`<div class="round-of">
    <bdi>${n.name}</bdi><b>${c}</b><${Kt} ...${{client:t,view:n}} />
  </div>`;if(r.length===1){let[p]=r;return a`<${Y} key=${p} ...${{client:t,server:e,code:p,heading:m,join:o}} />`}let l=p=>f("event.table",{number:s.indexOf(p)+1}),u=n.played.length>1&&qt(n)&&r.length<=rn;return a`<${O} kind="boards ${u?"with-leaders":""}">
    <h1 class="unseen">${n.name}</h1>
    <${Z} url=${t.url} codes=${r} title=${l}>${m}${o}<//>
    ${u&&a`<aside><${ct} view=${n} numbers=${n.order.slice(0,_e)} /></aside>`}
  <//>`}function un({view:t,join:e}){let[n,o]=[M(Te),t.status==="finished"],r=B(t.draft,nn,n),s=Jt(t).length>0?f("tv.final_next"):f("event.draft");return a`<${O} kind="interval">
    <header>
      <h1><bdi>${t.name}</bdi></h1>
      <p class="quiet">${Ht(t)}</p>
    </header>
    <section class="next">
      <h2>${o?Ut(t):r.length>0?s:f("event.start.waiting")}</h2>
      ${o?t.played.length>0&&a`<${zt} view=${t} />`:a`<${$e} view=${t} shown=${r} role=${{}} may=${()=>!1} />`}
      ${t.tie&&!o&&a`<p>${jt(t)}</p>`}
    </section>
    <aside>
      <${ct} view=${t} numbers=${B(t.order,_e,n)} />
      ${!o&&e}
    </aside>
  <//>`}var[yt,$t]=[60,3600],[Ae,fn]=[12,yt],[ht,tt]=[3*$t,12*$t],xe=5*yt,dn=2*yt,pn=["nothing","old news","an idle event","a table left alone","bots' result","bots","one person's result","one person","an empty event","somebody gathering","an event with entrants","people's result","people gathering","a podium","people","an event filling","a moment of glory","an event under way","a new podium"],$n=t=>pn.indexOf(t);function Me({tables:t,events:e},n){let o=e.map(({code:m})=>m),r=t.filter(({event:m=""})=>!o.includes(m)),s=(m,l,...u)=>({programme:l,merits:[$n(m),...u]}),i=[s("nothing",{tables:[]},1/0),...e.map(m=>{let{code:l,entrants:u,idle_seconds:p}=m,d=gn(m,t,l===n.event);return s(d,{event:l,tables:[]},u,+(l===n.event),-p)}),...r.flatMap(m=>{let{code:l,status:u,idle_seconds:p}=m,d=n.tables.includes(l);if(u==="finished"&&!d)return[];let h=u==="open"?[l]:hn(r,m,n);return s(gt(m),{tables:h},0,+d,-p)})],c=(m,l)=>{var u;return(u=m.map((p,d)=>p-l[d]).find(Boolean))!=null?u:0};return i.reduce((m,l)=>c(l.merits,m.merits)>0?l:m).programme}var we=(t,e)=>!!(e&&e.status!=="open")&&(t.idle_seconds>=Ae||(e==null?void 0:e.status)==="finished");function hn(t,e,n){let o=gt(e);if(e.result&&o!=="a moment of glory")return[e.code];function r(s){let[i,c]=[gt(s),n.tables.includes(s.code)];return s.status!=="playing"?c&&i==="a moment of glory":e.result?c:i===o||c&&i!=="nothing"&&et(s)===et(e)}return t.filter(r).sort((s,i)=>s.number-i.number).map(({code:s})=>s)}var et=({seats:t})=>Math.min(t.filter(({kind:e})=>e==="person").length,2);function gt(t){let{status:e,attended:n,result:o,idle_seconds:r}=t,s=(...c)=>c[et(t)];return e==="finished"?(o==null?void 0:o.reason)==="closed"||r>=tt?"nothing":r>=ht?"old news":r<Ae?"a moment of glory":s("bots' result","one person's result","people's result"):!n&&r>=dn?"nothing":!(n||e==="playing"&&et(t)>1)||r>=xe?"a table left alone":e==="playing"?s("bots","one person","people"):s("bots","somebody gathering","people gathering")}function gn({code:t,status:e,entrants:n,idle_seconds:o},r,s){if(e==="finished")return!s||o>=tt?"nothing":o<fn?"a new podium":o<ht?"a podium":"old news";let i=o<$t/2;if(e==="playing"){let c=r.filter(m=>m.event===t&&m.status==="playing");return i||c.some(m=>m.idle_seconds<xe)?"an event under way":o>=tt?"nothing":o<ht?"an event with entrants":"an idle event"}return n>1&&i?"an event filling":n>0&&o<tt?"an event with entrants":i?"an empty event":"an idle event"}var yn=4e3,Sn=50;function Ie(t,e,n){let[o,r]=g(void 0),[s,i]=g(0),[c]=g({busy:!1,again:!1});S(()=>{let l=setTimeout(()=>i(u=>u+1),yn);return c.busy?c.again=!0:t.connected&&m(),()=>clearTimeout(l)},[e,s]);async function m(){Object.assign(c,{busy:!0,again:!1});let l=n&&await vn(t,o==null?void 0:o.tables[0],n)||await kn(t);l&&JSON.stringify(l)!==JSON.stringify(o)&&r(l),c.busy=!1,c.again&&i(u=>u+1)}return o}async function vn(t,e,n){let o=async i=>i?(await t.tables({codes:[i]})).tables[0]:void 0,r=await o(n);if(!r)return;let s=e!==n&&await o(e)||r;for(;;){let i=await o(s.rematch);if(!i||!we(s,i))return{tables:[s.code]};s=i}}async function kn(t){var i;let e=bn(),n=await Promise.all([t.query({type:"list_tables",status:"open"}),t.query({type:"list_tables",status:"playing"}),t.query({type:"find_tables",codes:e.tables.slice(0,Sn)}),t.query({type:"list_events"}),...e.event?[t.query({type:"list_events",finished:!0})]:[]]);if(n.some(({type:c})=>c==="refused"))return;let o=Ce(n.flatMap(c=>c.type==="tables"?c.tables:[])),r=Ce(n.flatMap(c=>c.type==="events"?c.events:[])),s=Me({tables:o,events:r},e);return Ot("tv",`${(i=s.event)!=null?i:""}:${s.tables}`),s}function bn(){var n;let[t,e=""]=((n=bt("tv"))!=null?n:"").split(":");return{event:t||void 0,tables:e.split(",").filter(Boolean)}}var Ce=t=>[...new Map(t.map(e=>[e.code,e])).values()];function On({client:t,state:{server:e,lobbyEdition:n},pinned:o,event:r}){var i;xt(f("title")),ce(!0),S(me,[]);let s=(i=W(t,r,0))==null?void 0:i.refused;return e?r&&!s?a`<${pt} key=${r} ...${{client:t,server:e}} code=${r} />`:a`<${En}
        key=${o}
        ...${{client:t,server:e,pinned:o}}
        edition=${n}
      />`:a`<${O}><h1>${f("title")}</h1><//>`}function En({client:t,server:e,pinned:n,edition:o}){let r=Ie(t,o,n);if(!r)return a`<${O} />`;let{event:s,tables:i}=r;return s?a`<${pt} key=${s} ...${{client:t,server:e}} code=${s} />`:i.length===0?a`<div class="television"><${V} ...${{client:t,server:e}} /></div>`:i.length===1?a`<${Y} key=${i[0]} ...${{client:t,server:e}} code=${i[0]} />`:a`<${O} kind="boards">
    <h1 class="unseen">${f("title")}</h1>
    <${Z} url=${t.url} codes=${i} title=${String}><${_} server=${e} /><//>
  <//>`}export{On as Television};
