import{Ha as q,Ia as ne,Ja as ze,Ka as be,N as R,O as ve,P as S,Q as D,R as F,S as we,U as z,Ub as Le,V as ke,Vb as ie,W as Se,Wb as Ae,X as Ee,a as C,b as re,c as $e,d as h,k as Me}from"./page.js?{edition}";var E="ease-in-out",ot={x:0,y:0,turn:0,size:1,wide:1,tall:1,opacity:1},ae=$e((()=>{})),y=(e,...s)=>C(Oe,{frames:e},...s),O=(e,s,...t)=>C(Oe,{frames:s,piece:e},...t);function Oe({frames:e,piece:s,children:t}){let r=Me(ae);return C("g",{ref:n=>{n&&r(n,e,s)}},t)}function _e(e,s){let t=ot;return[{...e[0],ms:0},...e,{ms:s}].map(({ms:r,easing:o,...n})=>{let{x:c,y:i,turn:m,size:a,wide:l,tall:d,opacity:v}=t={...t,...n};return{offset:Math.min(r/s,1),easing:o!=null?o:"linear",opacity:v,transform:`translate(${c}px, ${i}px) rotate(${m}deg) scale(${a*l}, ${a*d})`}})}var b=(e,s,t=120)=>[{ms:e,opacity:0},{ms:e+t,opacity:1},{ms:Math.max(s-t,e+t)},{ms:Math.max(s,e+t),opacity:0}],B=(e,s,t)=>({x:e.x+(s.x-e.x)*t,y:e.y+(s.y-e.y)*t}),_=(e,s)=>Math.hypot(s.x-e.x,s.y-e.y),I=(e,s)=>Math.atan2(s.y-e.y,s.x-e.x)*180/Math.PI,K=(e,s,t,r)=>[0,.2,.4,.6,.8,1].map(o=>{let{x:n,y:c}=B(e,s,o);return{ms:t+r*o,x:n,y:c-170*o*(1-o),turn:360*o}});var[H,T]=["#17293b","#dff6ff"],A=(e,s,t=30)=>y([{ms:s,...e,size:.4,opacity:0},{ms:s+40,opacity:.9,easing:"ease-out"},{ms:s+600,size:1.2,opacity:0}],h`<ellipse
      rx=${t}
      ry=${t*(t>40?.9:.45)}
      fill="none"
      stroke=${T}
      stroke-width="3.5"
    />`),U=(e,s)=>h`<g transform=${z(e)}>
    ${y([{ms:s,size:.3,opacity:0},{ms:s+40,opacity:1,easing:"ease-out"},{ms:s+220,y:-6,size:1.1},{ms:s+400,y:2,size:1.3,opacity:0}],h`<path
        d="M-13-3q-5-10-13-12M13-3q5-10 13-12M-8-12q-2-8-7-14M8-12q2-8 7-14M-31-9v.1M31-9v.1M-19-33v.1M19-33v.1"
        fill="none"
        stroke=${T}
        stroke-width="4.5"
        stroke-linecap="round"
      />`)}
  </g>`,j=e=>h`<g fill="none" stroke-linecap="round">
    <path d=${e} stroke="#46290f" stroke-width="6.5" />
    <path d=${e} stroke="#e9b566" stroke-width="3.8" />
    <path
      d=${e}
      stroke="#8d5a22"
      stroke-width="3.8"
      stroke-dasharray="1.5 4"
      stroke-linecap="butt"
    />
  </g>`;var[rt,nt,G,He]=[320,440,240,480],ce=450;function Q({piece:e,figure:s,feet:t,sinks:r,beam:o},n,c=0,i=[]){let m=({x:p,y:f,size:u,wet:M})=>({x:p,y:M?f-r*.6:f,size:u}),a=(p,f,u)=>{let{x:M,y:L}=B(m(p),m(f),u);return{x:M,y:L+t*f.size-3}},[l,d,v]=[[{ms:c,...m(n[0])}],[{ms:c}],[{ms:0,opacity:0}]],[w,k]=[[],[]],g=c;n.slice(1).forEach((p,f)=>{let u=n[f];p.roped&&(w.push(at(u,p,g)),d.push({ms:g+G/2,turn:p.x<u.x?12:-12}),l.push({ms:g+=G}));let M=p.roped?He:u.wet||p.wet?nt:rt,L=(...N)=>{d.push(...N.map(([oe,tt,st])=>({ms:g+M*oe,y:tt,turn:st})))};if(u.wet&&p.wet)L([.5,r-3,4],[1,r,-4]),w.push(A(a(u,p,.4),g+M*.5));else if(p.wet)L([.15,0,0],[.42,-18,p.x<u.x?-14:14],[.75,r+4,0],[1,r,5]),v.push({ms:g+M*.6},{ms:g+M*.7,opacity:1}),k.push(U(a(u,p,.75),g+M*.65)),w.push(A(a(u,p,1),g+M));else if(u.wet)L([.2,r-3,-6],[.42,r,4],[.75,-12,0],[1,0,0]),v.push({ms:g+M*.45},{ms:g+M*.6,opacity:0}),w.push(A(a(u,p,.4),g+M*.45));else if(p.roped)L([.2,-3,16],[.4,-3,-16],[.6,-3,16],[.8,-3,-12],[1,0,0]);else{L([.25,-7,7],[.5,0,0],[.75,-7,-7],[1,0,0]);for(let N of[.05,.3,.8])w.push(it(a(u,p,N),I(u,p),g+M*N))}l.push({ms:g+=M,...m(p)})}),d.push(...i.map(p=>({...p,ms:g+p.ms})));let $={x:-50,y:-70,width:100,height:70+t},x=O(e,l,y(v,h`<ellipse
        cy=${t-1}
        rx=${o+6}
        ry="6"
        fill="#5fb4e666"
        stroke=${T}
        stroke-width="2.5"
        stroke-dasharray="14 6"
        stroke-linecap="round"
      />`),h`<svg ...${$} viewBox=${Object.values($).join(" ")}>${y(d,s)}</svg>`);return{arrives:g,under:w,over:[x,k]}}var it=(e,s,t)=>h`<g transform="${z(e)} rotate(${s})">
    ${y(b(t,t+900),h`<path d="M-7-4h4M3 4h4" stroke="#6f9fc2" stroke-width="5" stroke-linecap="round" />`)}
  </g>`;function at(e,s,t){let r=_(e,s),o=[{ms:t,wide:.05,turn:s.x<e.x?40:-40,easing:"ease-out"},{ms:t+G,wide:1,turn:0}],n=h`<circle
    cx=${r+8}
    r="5.5"
    fill="#c9d8e4"
    stroke=${H}
    stroke-width="2"
  />`;return h`<g transform="${z({x:e.x,y:e.y+8})} rotate(${I(e,s)})">
    ${y(b(t,t+G+He+ce,60),y(o,j(`M-8 0Q${r/2} 7 ${r+8} 0`),n))}
  </g>`}var ct=1200,pt=[0,-16,0,-12,0].map((e,s)=>({ms:200+s*150,y:e,easing:E})),Te=(e,s,t)=>e.hexes[t].kind==="sea"&&!s.floes[t];function pe({before:e,after:s},{seat:t,at:r,to:o}){return s.everyone.flatMap(c=>{let i=e.everyone.find(({piece:m})=>m===c.piece);return i&&c.seat===t&&i.hex===r&&c.hex===o?{was:i,now:c}:[]}).pop()}function me(e,s){let{board:t,drawings:r,before:o}=e,[n,{path:c=[],cost:i}]=[pe(e,s),s];if(!n)return;let{was:m,now:a}=n,l=c.map((f,u)=>({...f===m.hex?m.spot:f===a.hex?a.spot:{...S(t,f),size:1.15},wet:Te(t,o.game,f),roped:!!(i!=null&&i.rope)&&u>0&&mt(t,o.game,c[u-1],f)})),d=h`<use href="#${r[a.seat]}" />`,v=t.hexes[a.hex].kind==="camp",w={piece:a.piece,figure:d,feet:25,sinks:24,beam:14},{arrives:k,under:g,over:$}=Q(w,l,0,v?pt:[]),x=v&&!o.everyone.some(({hex:f})=>f===a.hex),p=f=>h`<g transform="${z(S(t,a.hex))} ${z(ke)}">${f}</g>`;return{ms:k+(v?ct:ce),hexes:c,replaces:x?[a.piece,`fire ${a.hex}`]:[a.piece],under:[g,x&&p(y([{ms:k,size:0},{ms:k+300,size:1}],h`<${ze} />`))],over:[$,v&&p(lt(k))]}}function Re({board:e,before:s,after:t},{seat:r,at:o="",item:n=""}){let c=t.everyone.find(w=>w.seat===r&&w.hex===o),[i,m]=[s,t].map(({game:w})=>{var k,g;return(g=(k=w.items[o])==null?void 0:k[n])!=null?g:0});if(!c||m>=i)return;let[{x:a,y:l},{spot:d}]=[S(e,o),c],v=[{ms:0,x:a,y:l+23,size:.8,easing:"ease-out"},{ms:300,x:d.x,y:d.y-48,size:1.5},{ms:520,easing:"ease-in"},{ms:750,y:d.y,size:.4,opacity:0}];return{ms:750,hexes:[o],patience:1600,over:y(v,h`<use href="#${n}" />`)}}function Ie({board:e,before:s,after:t},{seat:r=0}){var g,$,x,p;let[o,n]=[s,t].map(({game:f})=>f.rucksacks[r]),c=Object.keys(e.hexes).filter(f=>Te(e,t.game,f)),[i]=t.everyone.filter(f=>f.seat===r&&e.hexes[f.hex].kind!=="camp").flatMap(f=>c.map(u=>({angler:f,pool:S(e,u)}))).filter(({angler:f,pool:u})=>_(S(e,f.hex),u)<R+1).sort((f,u)=>+(f.pool.x===S(e,f.angler.hex).x)-+(u.pool.x===S(e,u.angler.hex).x));if(!i||((g=n.rope)!=null?g:0)>=(($=o.rope)!=null?$:0))return;let{angler:m,pool:a}=i,l={x:m.spot.x+(a.x<m.spot.x?-14:14),y:m.spot.y+8},d={x:B(l,a,.65).x,y:Math.min(l.y,a.y)-42},v=h`<g fill="none" stroke-linecap="round">
    <path
      d="M${d.x} ${d.y}Q${a.x} ${d.y+10} ${a.x} ${a.y}"
      stroke=${T}
      stroke-width="2"
    />
    <path d="M${l.x} ${l.y}L${d.x} ${d.y}" stroke=${H} stroke-width="6" />
    <path d="M${l.x} ${l.y}L${d.x} ${d.y}" stroke="#dba356" stroke-width="3" />
    <circle transform=${z(a)} r="6" fill="#e4472b" stroke="#fff" stroke-width="2" />
  </g>`,w=[450,750].slice(0,Math.max(((x=n.fish)!=null?x:0)-((p=o.fish)!=null?p:0),0)),k=h`<use href="#fish" transform="scale(1.4)" />`;return{ms:1400,hexes:[m.hex],under:A(a,150),over:[y(b(0,1400),v),w.map(f=>[U(a,f),y(b(f,f+600,60),y(K(a,m.spot,f,560),k))])]}}function mt(e,{floes:s},t,r){let o=(n,c)=>{var l,d;let i=Math.round((I(S(e,n),S(e,c))+450)/60),{id:m,turned:a}=(l=s[n])!=null?l:{};return((d=e.floes[m])!=null?d:[]).some(v=>(F(v)/60+a-i)%ve.length===0)};return o(t,r)||o(r,t)}function lt(e){let s=[1.9,1.4,1.8,1.3,1.5,1.15,1].map((r,o)=>({ms:e+220+o*155,size:r,turn:r>1?o%2?7:-7:0,easing:E})),t=[-26,14,-8,28,-17,5].map((r,o)=>{let n=e+150+o*80,c=[{ms:n,y:-15,easing:"ease-out"},{ms:n+600,x:r,y:-85,turn:180}],i=h`<path
      d="M0-6 2-2 6 0 2 2 0 6-2 2-6 0-2-2z"
      fill="#ffd166"
      stroke="#c2410c"
    />`;return y(b(n,n+600),y(c,i))});return[y([{ms:e,size:0},...s],h`<${be} />`),t]}var[X,V,P,Y,Ne,le,ee]=[650,900,1200,2150,2400,2550,3e3],[ft,J]=[92,22],[Ce,Z]=["#e4472b","#dbe7f0"],De=70;function Fe(e,s){let t=pe(e,s);if(!t)return;let[{was:r,now:o},n]=[t,D(e.board)],[c,i,m]=[r.spot,o.spot,n.x+n.width+110],a=({x:u,y:M})=>({x:u,y:Math.max(M-ft,n.y+26)}),[l,d]=[a(c),a(i)],v=[{ms:0,x:m,y:l.y-70,easing:"ease-out"},{ms:X,...l},{ms:P,easing:E},{ms:Y,...d},{ms:le,easing:"ease-in"},{ms:ee,x:m,y:d.y-60}],w=[{ms:0,turn:-16},{ms:X,turn:4},{ms:V+60,turn:0},{ms:P,wide:-1},{ms:P+300,turn:14},{ms:Y,turn:-4},{ms:le,turn:0},{ms:ee,turn:16}],[k,g]=[(c.y-l.y-20)/100,(i.y-d.y-20)/100],$=[{ms:X,tall:0},{ms:V,tall:k},{ms:P,tall:k-J/100,easing:E},{ms:Y,tall:g-J/100},{ms:Ne,tall:g},{ms:le,tall:0}],x=[{ms:V,...c},{ms:P,y:c.y-J,easing:E},{ms:Y,...i,y:i.y-J},{ms:Ne,y:i.y}],p=[0,16,-12,7,0].map((u,M)=>({ms:P+M*300,y:-22,turn:u,easing:E})),f=h`<g transform="translate(0 22)"
    ><use href="#${e.drawings[o.seat]}"
  /></g>`;return{ms:ee,hexes:[r.hex,o.hex],replaces:[o.piece],under:[A(c,X-150,60),A(c,V-100,60)],over:[y(v,y($,j("M0 0v100")),y(w,ht())),O(o.piece,x,y(p,f))]}}function ht(){let e=Array.from({length:Math.floor(ee/De)},(s,t)=>({ms:t*De,wide:t%2?.3:1}));return h`<g stroke=${H} stroke-width="2" stroke-linecap="round">
    <path d="M-16 14v12M14 14v12M-36 21q2 5 8 5h54" fill="none" stroke-width="6" />
    <path d="M-16 14v12M14 14v12M-36 21q2 5 8 5h54" fill="none" stroke=${Z} stroke-width="3" />
    <path d="M-3-34h6v12h-6z" fill=${Z} />
    <path d="M20-14l44 3 7-15h6l-2 23L22 7z" fill=${Ce} />
    <circle cx="73" cy="-15" r="12" fill="#ffffff50" stroke=${Z} stroke-width="1.5" />
    <path d="M-42 4q2-26 32-27h16q22 1 22 21Q27 17 4 17h-30Q-42 17-42 4z" fill=${Ce} />
    <path d="M-40 7h66l-3 5h-60z" fill="#fff" stroke="none" />
    <path d="M-37 0q4-17 24-18V0z" fill="#bfe8ff" />
    <path d="M8-15v14M1-8h14" stroke="#fff" stroke-width="5" stroke-linecap="butt" />
    <ellipse cy="-35" rx="60" ry="5" fill="#ffffff40" stroke="none" />
    ${y(e,h`<path d="M-58-37H58v4H-58z" fill=${Z} stroke-width="1.2" />`)}
  </g>`}var[te,ut]=[420,700],dt=h`<path
    d="M-13-15h26v24H5l-5 8-5-8h-8z"
    fill="#e4472b"
    stroke=${H}
    stroke-width="2"
  />
  <path d="M0-9v7M0 4v.1" stroke="#fff" stroke-width="4.5" stroke-linecap="round" />`;function qe({board:e,before:s,after:t},{at:r="",to:o,side:n=""}){if(se(t.game,r)>=se(s.game,r))return;let c=S(e,r),i=fe(e,c,n,o).map(M=>({...M,size:1.15,wet:!0})),m=[Pe(e,s.game,r),...i,...o?[Pe(e,t.game,o)]:[]],a=F(n)%180>0&&F(n)<180?-1:1,l=[{ms:0},{ms:te/2,wide:a}],d=[{ms:0},{ms:120,wide:a},{ms:320,y:-9,turn:24,size:1.3},{ms:480},{ms:650,y:0,turn:0,size:1}],v=`bear ${o} ${se(t.game,o)-1}`,w=y(l,h`<use href="#bear" />`),k={piece:v,figure:w,feet:21,sinks:17,beam:26},{arrives:g,under:$,over:x}=Q(k,m,te*.6,o?d:[]),p=g+(o?ut:0),f=y(K(c,m[1],0,te),h`<use href="#fish" transform="scale(1.3)" />`),u=t.everyone.filter(({hex:M})=>M===o).slice(0,1);return{ms:p,hexes:o?[r,o]:[r],replaces:o?[v]:[],under:$,over:[y(b(0,te+220,60),f),o?x:y([{ms:p-300},{ms:p,opacity:0}],x),u.map(({spot:{x:M,y:L}})=>h`<g transform=${z({x:M-6,y:L-46})}
            >${y(b(Math.max(g-400,0),p),dt)}</g
          >`)]}}var se=({items:e},s="")=>{var t,r;return(r=(t=e[s])==null?void 0:t.bear)!=null?r:0};function Pe(e,s,t){let[r,o]=[S(e,t),se(s,t)],{x:n,y:c,size:i}=Ee(o-1,o,Se(e,s,t));return{x:r.x+n,y:r.y+c,size:i}}function fe(e,s,t,r){let{x:o,y:n,width:c,height:i}=D(e),m=[];for(let a=1;;a++){let l=we(s,F(t),R*a);if(r&&_(l,S(e,r))<R/2||(m.push(l),l.x<o||l.x>o+c||l.y<n||l.y>n+i))return m}}var[Be,We,he,ue,Ke,yt]=[120,480,1e3,170,700,1100],Ue={x:-185,y:-105,width:370,height:185,rx:26},[je,gt]=[-118,118],xt=.62;function Ge({board:e,latest:s,before:t,after:r}){var w,k,g,$;let{id:o}=(k=(w=r.game.decision)==null?void 0:w.drawn)!=null?k:{},n=s.filter(({kind:x})=>x==="card").map(({step:x})=>e.cards[x.split(" ")[1]]);if(o===void 0||o===(($=(g=t.game.decision)==null?void 0:g.drawn)==null?void 0:$.id)||n.length===0)return;let c=he+(n.length-1)*Ke+yt,i=[0,-9,8,-7,4,0].map((x,p)=>({ms:Be+p*90,x:je,y:12,turn:x})),m=[{ms:We-100,x:je,y:20,size:.45,turn:-120,easing:"ease-out"},{ms:We+170,y:-56,size:.75,turn:-60,easing:E},{ms:he,x:0,y:0,size:1.25,turn:0}],a=n.map((x,p)=>{let f=he+p*Ke,u=[{ms:f-ue,easing:"ease-in"},{ms:f,wide:0,y:-10,size:1.15}],M=[{ms:f,wide:0,y:-10,size:1.15,easing:"ease-out"},{ms:f+ue,wide:1,y:0,size:1,turn:4-p*8}];return[y(b(Math.max(f-2*ue,0),c,60),y(u,h`<${ie} />`)),y(M,h`<${Ae} card=${x} />`)]}),l=D(e),d={x:l.x+l.width/2,y:l.y+l.height/2},v=xt*Math.min(l.width,l.height*1.4)/Ue.width;return{ms:c,hexes:[],covers:!0,over:h`<g transform="${z(d)} scale(${v})" style=${{"--legible":1}}>
      ${y(b(Be,c,160),h`<rect
          ...${Ue}
          fill="#0b2540"
          fill-opacity="0.92"
          stroke="#ffd166"
          stroke-width="2"
        />`,y(m,h`<${q} board=${e} id=${o} degrees=${0} />`),y(i,h`<${Le} />`),h`<g transform="translate(${gt} 0) scale(1.2)"><${ie} />${a}</g>`)}
    </g>`}}var[$t,Mt,de,W]=[380,240,350,320];function ye({board:e,drawings:s,before:t,after:r},{at:o="",to:n,side:c=""}){var p,f;let i=(p=t.game.floes[o])==null?void 0:p.id;if(i===void 0||r.game.floes[o]||n&&((f=r.game.floes[n])==null?void 0:f.id)!==i)return;let m=S(e,o),[a]=n?[S(e,n)]:fe(e,m,c).slice(-1),l=_(m,a),d=$t+l/R*Mt,v=[{ms:0,...m,easing:E},{ms:d,...a,opacity:n?1:.3},{ms:d+100,opacity:n?1:0}],w=[0,-3,3,-2,0].map((u,M)=>({ms:M*(d+de)/4,turn:u,easing:E})),k=w.map(u=>({...u,y:20,turn:u.turn*4})),g=t.everyone.filter(({hex:u})=>u===o),$=h`<path
    d="M0-44L${l}-28M0 44L${l} 28M${l*.15}-6H${l}M${l*.3} 9H${l}"
    stroke=${T}
    stroke-width="4"
    stroke-dasharray="22 9 8 9"
    stroke-linecap="round"
    opacity="0.7"
  />`,x=`floe ${i}`;return{ms:d+de,hexes:n?[o,n]:[o],replaces:[x,...g.map(u=>u.piece)],under:[h`<g transform="${z(m)} rotate(${I(m,a)})">
        ${y(b(0,d+de,300),y([{ms:0,wide:0,easing:E},{ms:d,wide:1}],$))}
      </g>`,O(x,v,y(w,h`<${q} board=${e} id=${i} degrees=${t.degrees[i]} />`))],over:[g.map(({piece:u,seat:M,spot:{x:L,y:N,size:oe}})=>O(u,v,h`<g transform="translate(${L-m.x} ${N-m.y}) scale(${oe})">
            ${y(k,h`<g transform="translate(0 -20)"><use href="#${s[M]}" /></g>`)}
          </g>`)),O(x,v,h`<${ne} board=${e} game=${t.game} hex=${o} />`)]}}function Qe({board:e,before:s,after:t},{to:r=""}){var a;let o=(a=t.game.floes[r])==null?void 0:a.id;if(o===void 0||s.game.floes[r])return;let[{x:n,y:c},i]=[S(e,r),`floe ${o}`],m=[{ms:0,x:n,y:c-30,size:1.6,opacity:0,easing:"ease-in"},{ms:W,y:c,size:.92,opacity:1,easing:E},{ms:W+180,size:1.04,easing:E},{ms:W+360,size:1}];return{ms:W+600,hexes:[r],patience:800,replaces:[i],under:A({x:n,y:c},W-40,70),over:O(i,m,h`<${q} board=${e} id=${o} degrees=${t.degrees[o]} />`,h`<${ne} board=${e} game=${t.game} hex=${r} />`)}}var Xe={move:me,flee:me,take:Re,fish:Ie,airlift:Fe,divert:qe,drift:ye,recycle:ye,place:Qe};function Ye(e){let{latest:s,before:t,after:r}=e,o=s.filter(({kind:i=""})=>i in Xe);if(s.length===0||o.length>1)return null;let c=[...o.map(i=>{var m;return Xe[(m=i.kind)!=null?m:""](e,i)}),Ge(e)].flatMap(i=>i!=null?i:[]);return c.length>0||Ve(t.game)===Ve(r.game)?c:null}var Ve=({explorers:e,floes:s,items:t,decision:r})=>JSON.stringify([e,Object.keys(s).sort(),t,r==null?void 0:r.drawn]);var vt=3e3,[Je,wt]=[650,120],Ze=["pointerdown","keydown"],et={visibility:["hidden","hidden"]},xe=class{constructor(s){var t;this.picture=s,this.surface=s.parentElement,this.playing=new Set,this.touched=()=>{ge([...this.playing],wt)};for(let r of Ze)(t=this.surface)==null||t.addEventListener(r,this.touched,!0);s.classList.add("staged")}follow(s){let t=document.hidden?null:Ye(s);if(t)for(let r of t)this.play(r);else this.cut([...this.playing])}uncover(){let s=[...this.playing].filter(({scene:t})=>t.covers);this.cut(s),s.length>0&&ge([...this.playing],Je)}leave(){var s;this.cut([...this.playing]);for(let t of Ze)(s=this.surface)==null||s.removeEventListener(t,this.touched,!0);this.picture.classList.remove("staged")}play(s){let{ms:t,hexes:r,replaces:o=[],patience:n=Je}=s,c=[...this.playing].filter($=>$.scene.covers||$.scene.hexes.some(x=>r.includes(x))),[i,m]=[ge(c,n),Math.min(t,vt)],a=i+m,l=c.flatMap($=>{var x;return(x=$.scene.replaces)!=null?x:[]}),d=o.flatMap($=>[...this.picture.querySelectorAll(`[data-piece="${$}"]`)]).map($=>$.animate(et,a)),v=($,x,p)=>{d.push($.animate(_e(x,t),{delay:i,duration:m,fill:"both"})),p&&l.includes(p)&&d.push($.animate(et,i))},w=["under","over"].map($=>{var p;let x=document.createElementNS("http://www.w3.org/2000/svg","g");return(p=this.picture.querySelector(`.props.${$}`))==null||p.append(x),re(C(ae.Provider,{value:v},s[$]),x),x}),k=w[0].animate(null,a),g={scene:s,clock:k,ends:a,animations:[...d,k],layers:w};k.onfinish=()=>this.cut([g]),this.playing.add(g),this.mark()}cut(s){for(let t of s){this.playing.delete(t);for(let r of t.animations)r.cancel();for(let r of t.layers)re(null,r),r.remove()}this.mark()}mark(){let s=[...this.playing].some(({scene:t})=>t.replaces);this.picture.classList.toggle("acting",s)}};function ge(e,s){let t=Math.max(0,...e.map(({clock:r,ends:o})=>(o-Number(r.currentTime))/r.playbackRate));if(t>s)for(let r of e.flatMap(({animations:o})=>o))r.playbackRate*=t/s;return Math.min(t,s)}export{xe as Director};
